import { core, xrpg } from "../../../src/rules/index.ts";
import { conditionOf } from "../../../src/rules/xrpg/harm/conditions.ts";
import { elapse } from "../../../src/rules/xrpg/harm/elapse.ts";
import { courseWith } from "../../../src/rules/xrpg/harm/outlook.ts";
import { prepared, item } from "../xrpg/actors.ts";

export { DAY, HOUR, MINUTE } from "../../../src/rules/xrpg/harm/conditions.ts";

/** A human with PI 6, with some stats granted and some tracks hurt. */
export function person({ traits = {}, health = {}, conditions = [], attributes = {}, items = [] } = {}) {
  const grants = Object.entries(traits).map(([stat, value]) => ({ stat, value }));
  const system = {
    attributes: { pi: 6, ...attributes },
    health: Object.fromEntries(Object.entries(health).map(([track, value]) => [track, { value }])),
    conditions: Object.fromEntries(conditions.map((one, index) => [`c${index}`, conditionOf(one)])),
  };
  return prepared(system, [item("xrpgRace", "Odd", { grants }), ...items]);
}

export function patientOf({ actorData }: xrpg.PreparedActor) {
  const derivedDataOn = (course) => xrpg.derivedDataOf({ ...actorData, system: { ...actorData.system, ...course } });
  return { course: actorData.system, derivedDataOn };
}

export function changed(who: xrpg.PreparedActor, changes: core.Change[]) {
  return prepared({ ...who.actorData.system, ...courseWith(patientOf(who), changes) }, who.actorData.items);
}

export function after(who: xrpg.PreparedActor, seconds: number, from = 0) {
  return changed(who, elapse("someone", patientOf(who), from, from + seconds));
}

export const given = (who: xrpg.PreparedActor, key: string, condition) =>
  changed(who, [xrpg.addCondition("someone", key, condition)]);
export const health = (who: xrpg.PreparedActor, track = "pi") => who.derived.tracks[track].value;
export const kinds = (who: xrpg.PreparedActor) =>
  Object.values(who.actorData.system.conditions).map(({ kind }) => kind);
export const stats = (who: xrpg.PreparedActor, ...keys: string[]) =>
  keys.map((key) => core.total(who.derived.stats[key]));
export const statuses = (who: xrpg.PreparedActor) => [...who.derived.statuses];

export function hit(who: xrpg.PreparedActor, damage: number, track = "pi") {
  return changed(who, xrpg.woundChanges({ target: "someone", track, damage, cause: "hit" }, who.derived.tracks[track]));
}
