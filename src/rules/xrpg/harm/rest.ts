import { flag, group, number, removeCondition, tidy, total, type Change, type Data } from "../../core/index.ts";
import type { DerivedData } from "../derived-data.ts";
import type { PreparedActor } from "../fighter.ts";
import { addCondition, conditionsOf, DAY } from "./conditions.ts";

export const restShape = group({
  days: number(1, { min: 1, max: 36_500, integer: true }),
  /** Hours a night. */
  sleep: number(8, { min: 0, max: 24 }),
  /** The days are spent doing nothing. */
  idle: flag(true),
  /** Someone binds wounds and nurses the sick, or repairs what cannot heal. */
  care: flag(),
});
export type Rest = Data<typeof restShape>;

const FULL_NIGHT = 8;

/** X-SLEEP: hours a day, by the lowest endurance. */
export function sleepNeeded({ stats, tracks }: DerivedData): number {
  const lowest = Math.min(tracks.pe.max, tracks.me.max, tracks.se.max);
  return total(stats.sleepless) > 0 ? 0 : FULL_NIGHT * 2 ** (1 - lowest / 5);
}

/** Our ruling: a full night is always enough, or those of low endurance could never wake rested. */
function shortfall(derived: DerivedData, hours: number): number {
  const needed = Math.min(FULL_NIGHT, sleepNeeded(derived));
  return hours >= needed ? 0 : 1 - hours / needed;
}

/** X-REST: half a count for a night's sleep, or for lying quiet if none is needed, and half for an idle day. */
export function countsADay(derived: DerivedData, { sleep, idle }: Rest): number {
  return (sleep > 0 && !shortfall(derived, sleep) ? 0.5 : 0) + (idle ? 0.5 : 0);
}

/** X-SLEEP: sleeping periods missed. A period comes round in the whole days that it takes to need a full night. */
export function sleepMissed(derived: DerivedData, { sleep, days }: Rest): number {
  const period = Math.max(1, Math.floor(tidy(FULL_NIGHT / (sleepNeeded(derived) || FULL_NIGHT))));
  return tidy((days * shortfall(derived, sleep)) / period);
}

/** What a rest begins with. The healing itself comes as its time passes. */
export function restChanges({ who: { uuid }, actorData, derived }: PreparedActor, rest: Rest, cause: string): Change[] {
  if (derived.statuses.has("dead")) return [];
  const left = rest.days * DAY;
  const rank = countsADay(derived, rest);
  const missed = sleepMissed(derived, rest);
  const sleepy = conditionsOf(actorData.system, "sleepy");
  const [owed] = sleepy;
  const sleepier = owed
    ? { target: uuid, path: `conditions.${owed[0]}.rank`, delta: missed }
    : addCondition(uuid, `${cause}-sleepy`, { kind: "sleepy", rank: Math.min(100, missed) });
  const ended = [
    ...(missed ? [] : sleepy),
    ...conditionsOf(actorData.system, "exerting"),
    ...(rank ? conditionsOf(actorData.system, "fatigued").filter(([, one]) => one.left === null) : []),
    ...(rest.care ? conditionsOf(actorData.system, "bleeding") : []),
  ];
  return [
    ...ended.map(([key]) => removeCondition(uuid, key)),
    ...(missed ? [sleepier] : []),
    ...(rank ? [addCondition(uuid, `${cause}-rest`, { kind: "resting", rank, left })] : []),
    ...(rest.care ? [addCondition(uuid, `${cause}-care`, { kind: "nursed", left })] : []),
  ];
}
