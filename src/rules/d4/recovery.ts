import { conform, endConditions, Refusal, type Change } from "../core/index.ts";
import { itemsOf, whole } from "./data/index.ts";
import { hasFeature, type PreparedActor } from "./derived-data.ts";
import { addCondition, fatigueOf, shift, type Track } from "./health.ts";
import { ROUND_SECONDS } from "./stages.ts";
import { at, clamp, poolModifier } from "./tables.ts";

const amount = whole(0, 0, 1e6);

/** D-REST: HP from long rests, one a day. Up to three in a row are added before rounding down. */
export function restHealing(max: number, modifier: number, rests: number): number {
  conform(amount, rests, "rests");
  if (modifier < 0) return Math.floor(rests / Math.min(2, -modifier));
  const share = (inRow: number): number => Math.floor((inRow * max * Math.min(4, modifier)) / 10);
  return rests + Math.floor(rests / 3) * share(3) + share(rests % 3);
}

/** D-FATIGUE: ten minutes lift a stage. Our ruling: ten more bring back all stamina. */
export function staminaAfter({ value, max }: Track, minutes: number): number {
  const periods = Math.floor(conform(amount, minutes, "minutes") / 10);
  return periods > fatigueOf(value) ? max : Math.max(value, Math.min(0, value + 2 * periods));
}

function restoring({ who, actorData, derived }: PreparedActor, healed: number, stamina: number): Change[] {
  if (derived.statuses.has("dead")) throw new Refusal("XRPG.D4.Refusal.dead", { name: who.name });
  const { value, max } = derived.health;
  return [
    ...shift(who.uuid, "health.value", Math.min(healed, max - value)),
    ...shift(who.uuid, "stamina.value", stamina),
    ...endConditions(who.uuid, actorData, ({ kind }) => kind === "stable" && value + healed > 0),
  ];
}

/** Fatigue passes early in a long rest, so it does not slow the healing. */
function naturalHealing({ derived: { health, stats } }: PreparedActor, rests: number): number {
  const { base, modifiers } = stats.constitution;
  const rested = modifiers.reduce(
    (sum, { id, value, off }) => (off || id === "fatigue" || id === "limit" ? sum : sum + value),
    base,
  );
  return restHealing(health.max, poolModifier(Math.floor(rested)), rests);
}

export function shortRestChanges(prepared: PreparedActor, minutes: number): Change[] {
  const { stamina } = prepared.derived;
  return restoring(prepared, 0, staminaAfter(stamina, minutes) - stamina.value);
}

export function longRestChanges(prepared: PreparedActor, rests: number): Change[] {
  const { stamina } = prepared.derived;
  return restoring(
    prepared,
    naturalHealing(prepared, rests),
    staminaAfter(stamina, Math.min(rests, 1) * 480) - stamina.value,
  );
}

/** D-AID: one rest's HP at once, then the grade each round, until the patient is whole or drained. */
export function aid(prepared: PreparedActor, grade: number, rounds: number): { rounds: number; changes: Change[] } {
  const cost = 5 - conform(whole(1, 1, 5), grade, "grade");
  const { health, stamina } = prepared.derived;
  const first = naturalHealing(prepared, 1);
  const needed = Math.ceil((health.max - health.value - first) / grade);
  const lasted = clamp(
    Math.min(needed, cost ? Math.ceil(stamina.value / cost) : Infinity),
    0,
    conform(amount, rounds, "rounds"),
  );
  return { rounds: lasted, changes: restoring(prepared, first + lasted * grade, -lasted * cost) };
}

const HOUR = 3600;
const REGROWTH = {
  crippling: [0, 0, 8 * HOUR, 600, 60, ROUND_SECONDS],
  limb: [0, 0, 0, 72 * HOUR, 2 * HOUR, 60],
};

/** D-REGEN: seconds to mend one injury, or null if the grade cannot. Grade 1 mends only blemishes. */
export function regenerationTime(grade: number, injury: keyof typeof REGROWTH, fireOrAcid = false): number | null {
  return at(REGROWTH[injury], Math.min(5, grade)) * (fireOrAcid ? 2 : 1) || null;
}

/** D-TRAIT: one nano power runs at a time. Give the world time when concentration breaks; it lingers ten minutes. */
export function nanoChanges({ who, actorData }: PreparedActor, item: string, brokenAt?: number): Change[] {
  const known = itemsOf(actorData, "d4Skill").some(({ id, system }) => id === item && system.kind === "nano");
  if (!known || !hasFeature(actorData, "nano")) throw new Refusal("XRPG.D4.Refusal.noNano", { name: who.name });
  const endsAt = brokenAt === undefined ? null : brokenAt + 600;
  return [
    ...endConditions(who.uuid, actorData, ({ kind }) => kind === "nano"),
    addCondition(who.uuid, `nano-${item}-${Math.round(endsAt ?? 0)}`, { kind: "nano", item, endsAt }),
  ];
}
