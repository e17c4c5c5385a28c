import type { Change } from "../../core/index.ts";
import type { Effort } from "../abilities/effort.ts";
import type { PreparedActor } from "../fighter.ts";
import { valueOf } from "../units.ts";
import { addCondition, COLLAPSE, fatigueKey } from "./conditions.ts";

/** X-FATIGUE: an effort is owed as rest. Spending the last of an endurance fatigues, and by overload it fells. */
export function effortChanges(
  target: string,
  { actorData, derived }: Pick<PreparedActor, "actorData" | "derived">,
  { track, seconds, overloaded }: Effort,
  cause: string,
): Change[] {
  const key = fatigueKey(track);
  const fatigue = actorData.system.conditions[key];
  const stamina = Math.max(0, valueOf(derived.tracks[track].max) - (fatigue?.left ?? 0));
  const isSpent = seconds >= stamina;
  const owed = { left: Math.min(seconds, stamina), rank: Number(isSpent) };
  const tiring = fatigue
    ? Object.entries(owed).map(([part, delta]) => ({ target, path: `conditions.${key}.${part}`, delta }))
    : [addCondition(target, key, { kind: "fatigued", track, ...owed })];
  return [...tiring, ...(isSpent && overloaded ? [addCondition(target, `${cause}-collapse`, COLLAPSE)] : [])];
}
