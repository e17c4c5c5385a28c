/** C-RANK: the rows of the book's table, by total skill from 1. */
export const RANKS = [
  "novice",
  "grade",
  "school",
  "trade",
  "associate",
  "bachelor",
  "professional",
  "master",
  "doctor",
  "laureate",
] as const;

/** A translation key. */
export function rankOf(level: number): string {
  return `XRPG.Corps.Rank.${RANKS.findLast((_, index) => level > index) ?? "novice"}`;
}
