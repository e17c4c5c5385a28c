import { conditionAdder, conform, endConditions, removeCondition, type Change, type FigureOf } from "../core/index.ts";
import { conditionShape, POOLS, type Being, type Condition, type ConditionKind, type Settings } from "./data/index.ts";
import { canAct, type Profile } from "./profile.ts";

export type Figure = FigureOf<Being, Profile>;

export const ROUND_SECONDS = 10;
export const DAY_SECONDS = 86_400;
const ROUNDS_A_DAY = DAY_SECONDS / ROUND_SECONDS;

/** The kinds that the rules act on use their kind as the key, so none is held twice. */
export const addCondition = conditionAdder<Condition>((given) => conform(conditionShape, given));

function lift({ who, being }: Figure, ...kinds: ConditionKind[]): Change[] {
  return endConditions(who.uuid, being, ({ kind }) => kinds.includes(kind));
}

function adjust(target: string, track: string, delta: number): Change[] {
  return delta ? [{ target, path: `health.${track}.value`, delta }] : [];
}

/** I-ARMOR: damage never spills into PHYS. Our ruling: a fresh wound needs fresh care. */
export function woundChanges(target: string, damage: number): Change[] {
  if (damage <= 0) return [];
  return [
    ...adjust(target, "stun", -damage),
    removeCondition(target, "makeshift"),
    removeCondition(target, "hospital"),
  ];
}

/** I-CARE */
export function careChanges(target: string, kind: "makeshift" | "hospital"): Change[] {
  return [addCondition(target, kind, { kind })];
}

/** I-HEAL: what a point of Ité buys for someone who is down. In a fight, `roundChanges` then makes it good. */
export function rallyChanges(figure: Figure, isFighting = true): Change[] {
  const { statuses } = figure.profile;
  if (!statuses.has("unconscious") || statuses.has("rallying")) return [];
  return isFighting ? [addCondition(figure.who.uuid, "rallying", { kind: "rallying" })] : refreshed(figure);
}

function refreshed(figure: Figure): Change[] {
  const { value, max } = figure.profile.tracks.stun;
  return [...adjust(figure.who.uuid, "stun", max - value), ...lift(figure, "rallying", "makeshift")];
}

function drained({ who, profile }: Figure, points: number, { deathAt }: Settings): Change[] {
  return adjust(who.uuid, "phys", -Math.min(points, profile.tracks.phys.value - deathAt));
}

/** I-BLEED, I-HEAL: what the passing of whole rounds does. Surprise lasts one. */
export function roundChanges(figure: Figure, settings: Settings, rounds = 1): Change[] {
  const { statuses } = figure.profile;
  if (rounds < 1) return [];
  return [
    ...(statuses.has("rallying") ? refreshed(figure) : []),
    ...(statuses.has("bleeding") ? drained(figure, rounds, settings) : []),
    ...lift(figure, "surprised"),
  ];
}

/** Our default: those still awake get their breath back. One who was to be back next round is back too. */
export function sceneChanges(figure: Figure, { sceneRecovery }: Settings): Change[] {
  const { profile } = figure;
  return (sceneRecovery && canAct(profile)) || profile.statuses.has("rallying") ? refreshed(figure) : [];
}

/** I-CARE: what the passing of whole days does. */
export function dayChanges(figure: Figure, settings: Settings, days = 1): Change[] {
  const { statuses, tracks } = figure.profile;
  if (days < 1 || statuses.has("dead")) return [];
  if (statuses.has("hospital")) {
    const lost = tracks.phys.max - tracks.phys.value;
    const discharged = days >= lost ? lift(figure, "hospital") : [];
    return [...adjust(figure.who.uuid, "phys", Math.min(days, lost)), ...refreshed(figure), ...discharged];
  }
  if (canAct(figure.profile) || statuses.has("rallying")) return refreshed(figure);
  return drained(figure, statuses.has("bleeding") ? days * ROUNDS_A_DAY : days, settings);
}

/** I-BLEED, I-CARE: what passes between two world times. Days count from when care began, so midnight is no event. */
export function elapsedChanges(figure: Figure, settings: Settings, from: number, to: number): Change[] {
  const { who, being, profile } = figure;
  const whole = (start: number, unit: number): number =>
    Math.floor((start + to - from) / unit) - Math.floor(start / unit);
  const rounds = roundChanges(figure, settings, whole(from, ROUND_SECONDS));
  if (profile.statuses.has("bleeding") || profile.statuses.has("dead")) return rounds;
  const held = Object.entries(being.system.conditions);
  const [key, care] = ["hospital", "makeshift"].flatMap((kind) => held.filter(([, one]) => one.kind === kind))[0] ?? [];
  const days = whole(care?.seconds ?? 0, DAY_SECONDS);
  const changes = days ? [...dayChanges(figure, settings, days), ...lift(figure, "surprised")] : rounds;
  if (!care || changes.some(({ path }) => path === `conditions.${key}`)) return changes;
  return [...changes, { target: who.uuid, path: `conditions.${key}.seconds`, delta: to - from }];
}

/** I-PUSH: every pool is full again for the next game. */
export function newGameChanges({ who, being: { system } }: Figure): Change[] {
  return POOLS.filter((key) => system.spent[key]).map((key) => ({
    target: who.uuid,
    path: `spent.${key}`,
    delta: -system.spent[key],
  }));
}
