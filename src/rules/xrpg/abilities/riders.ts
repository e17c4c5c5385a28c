import type { Change, Modifier } from "../../core/index.ts";
import type { Condition } from "../data/index.ts";
import type { DerivedData } from "../derived-data.ts";
import { hasFallen, wound } from "../health.ts";
import type { AttributeClass, Track } from "../stats.ts";
import { valueOf } from "../units.ts";
import { addCondition, woundChanges } from "../wounds.ts";

/** How the consequences of a power's feat chain differ from a weapon's. */
export interface Riders {
  name: string;
  /** Whose dexterity, skill and power the user rolls. */
  class: AttributeClass;
  /** Null if the chain's effect is not damage. */
  wounds: Track | null;
  affliction: Pick<Condition, "kind" | "grants"> | null;
  nonLethal: boolean;
  transference: boolean;
  lingering: boolean;
  knockback: Modifier[];
  /** The world time, in seconds, at which it was used. */
  now: number;
}

export interface Strike {
  user: string;
  target: string;
  effect: number;
  cause: string;
}

/** X-DURATION, X-LINGER: what the effect of a power's chain does to one target, and to its user. */
export function powerChanges(power: Riders, { user, target, effect, cause }: Strike, derived: DerivedData): Change[] {
  if (effect <= 0) return [];
  const { name, wounds: track, affliction } = power;
  const endsAt = power.now + valueOf(effect);
  if (affliction) return [addCondition(target, `${cause}-power`, { ...affliction, name, rank: effect, endsAt })];
  if (!track) return [];
  const before = derived.tracks[track];
  if (power.nonLethal) {
    // Our ruling: a blow that would have felled the target knocks them out for its effect in units of time.
    if (!hasFallen(wound(before, effect).after)) return [addCondition(target, `${cause}-stun`, { kind: "stunned" })];
    return [addCondition(target, `${cause}-power`, { kind: "unconscious", name, endsAt })];
  }
  const changes = woundChanges({ target, track, damage: effect, cause }, before);
  if (power.lingering && effect > 1) {
    changes.push(addCondition(target, `${cause}-lingers`, { kind: "lingering", name, track, rank: effect - 1 }));
  }
  if (power.transference) changes.push({ target: user, path: `health.${track}.value`, delta: effect });
  return changes;
}
