// Our rules for range and ammunition, of which the pages that we had say nothing.
import { Refusal, type Change } from "../core/index.ts";
import type { Weapon } from "./data/index.ts";

export const RELOAD_ROUNDS = 3;
const DIFFICULTY_A_DOUBLING = 2;
const MOST_DOUBLINGS = 3;

export function rangeOf({ range, damage }: Pick<Weapon, "range" | "damage">): number {
  return range ?? Math.max(1, damage ** 2);
}

export function longestRange(range: number): number {
  return range * 2 ** MOST_DOUBLINGS;
}

/** What a distance adds to the Difficulty. */
export function rangeDifficulty(range: number, distance: number): number {
  return distance > range ? DIFFICULTY_A_DOUBLING * Math.ceil(Math.log2(distance / range)) : 0;
}

type Magazine = Pick<Weapon, "ranged" | "capacity" | "spent" | "spare">;

/** Null if its rounds are not counted. */
export function roundsIn({ ranged, capacity, spent }: Magazine): number | null {
  return ranged && capacity !== null ? Math.max(0, capacity - spent) : null;
}

/** How many rounds a reload would put in. */
export function roundsToLoad(weapon: Magazine): number {
  const { capacity, spent, spare } = weapon;
  return roundsIn(weapon) === null ? 0 : Math.min(spent, capacity ?? 0, spare ?? Infinity);
}

/** `target` is the weapon. */
export function reloadChanges(target: string, name: string, weapon: Magazine): Change[] {
  const rounds = roundsToLoad(weapon);
  if (!rounds) throw new Refusal(`XRPG.Corps.Refusal.${weapon.spent ? "noSpare" : "full"}`, { name });
  // More may have been fired than it holds now, if its capacity was edited.
  const excess = Math.max(0, weapon.spent - (weapon.capacity ?? 0));
  return [
    { target, path: "spent", delta: -rounds - excess },
    ...(weapon.spare === null ? [] : [{ target, path: "spare", delta: -rounds }]),
  ];
}
