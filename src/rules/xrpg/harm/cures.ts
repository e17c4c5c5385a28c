import type { Change } from "../../core/index.ts";
import type { Condition, ConditionKind } from "../data/index.ts";
import type { DerivedData } from "../derived-data.ts";
import { CLASSES, GRID } from "../stats.ts";

const NOT_AFFLICTIONS: ConditionKind[] = ["dead", "exerting", "tended", "reviving", "resting", "nursed"];

export function isAffliction({ kind }: Condition): boolean {
  return !NOT_AFFLICTIONS.includes(kind);
}

/** I-HEAL. Our ruling: of the tracks at 0 or less, an endurance is filled and an integrity comes back to 1. */
export function rallyChanges(target: string, { tracks, statuses }: DerivedData): Change[] {
  if (statuses.has("dead")) return [];
  return CLASSES.flatMap((name) =>
    (["integrity", "endurance"] as const).flatMap((role) => {
      const track = GRID[name][role];
      const { value, max } = tracks[track];
      const delta = (role === "endurance" ? max : 1) - value;
      return value <= 0 ? [{ target, path: `health.${track}.value`, delta }] : [];
    }),
  );
}
