import type { Change } from "../core/index.ts";
import { removeCondition } from "../core/index.ts";
import { addCondition } from "./harm/conditions.ts";
import { shockChanges } from "./harm/shock.ts";
import { declines, wound, type TrackStatus } from "./health.ts";
import { classOf, type Track } from "./stats.ts";

export { addCondition, removeCondition };

export interface Harm {
  target: string;
  track: Track;
  damage: number;
  /** Names the blow, for the keys of the conditions that it leaves. */
  cause: string;
}

/** Everything that damage does to a track that stands as `before`. */
export function woundChanges({ target, track, damage, cause }: Harm, before: TrackStatus): Change[] {
  if (damage <= 0) return [];
  const { after, stuns, lasting } = wound(before, damage);
  const { nerve: resistance } = before;
  const isShocked = resistance !== undefined && after.state !== "dead";
  const shock = isShocked ? shockChanges({ target, key: `${cause}-shock`, track, shock: damage, resistance }) : [];
  return [
    { target, path: `health.${track}.value`, delta: -damage },
    ...(stuns ? [addCondition(target, `${cause}-stun`, { kind: "stunned" })] : []),
    ...(lasting ? [addCondition(target, `${cause}-injury`, { kind: "injury", track })] : []),
    // One blow stuns once. The wound's stun is the one to keep, since fighting off the shock does not end it.
    ...shock.filter((change) => !(stuns && "add" in change && change.add.kind === "stunned")),
    // A new wound undoes first aid, and a body that is coming back must make its feat again.
    ...(declines(before) ? [removeCondition(target, "tended")] : []),
    ...(before.value < 0 && classOf(track) === "physical" ? [removeCondition(target, "reviving")] : []),
  ];
}

/** The track once one actor's changes have landed. */
export function trackAfter(track: Track, before: TrackStatus, changes: readonly Change[]): TrackStatus {
  const path = `health.${track}.value`;
  const deltas = changes.map((change) => (change.path === path && "delta" in change ? change.delta : 0));
  return wound(before, -deltas.reduce((sum, delta) => sum + delta, 0)).after;
}

/** The kinds of condition that changes add. */
export function kindsAdded(changes: readonly Change[]): Set<string> {
  return new Set(changes.flatMap((change) => ("add" in change ? String(change.add.kind) : [])));
}
