import type { Change } from "../../core/index.ts";
import type { Track } from "../stats.ts";
import { addCondition, MINUTE } from "./conditions.ts";

/** X-SWAY: 0 for no effect, 1 for any, and 2, 3 and 4 from 50%, 100% and 150% of the resistance. */
export function tierOf(effect: number, resistance: number): number {
  return effect < 1 ? 0 : Math.min(4, 1 + Math.floor((2 * effect) / Math.max(1, resistance)));
}

export interface Shock {
  target: string;
  /** Starts the keys of all that it leaves. */
  key: string;
  track: Track;
  shock: number;
  resistance: number;
  /** The victim has tried a power feat against it already. */
  fought?: boolean;
}

/** X-SHOCK: shaken, then stunned, broken and disordered too. Our ruling: it lasts its effect in minutes. */
export function shockChanges({ target, key, track, shock, resistance, fought }: Shock): Change[] {
  const effect = shock - resistance;
  const left = effect * MINUTE;
  // The rank of being shaken is the shock that is still to be fought.
  const tiers = [
    { kind: "shaken", track, left, rank: fought ? 0 : Math.min(100, shock) },
    { kind: "stunned" },
    { kind: "broken", track, left },
    { kind: "disorder", track },
  ] as const;
  return tiers
    .slice(0, tierOf(effect, resistance))
    .map((condition, tier) => addCondition(target, tier ? `${key}-${condition.kind}` : key, condition));
}
