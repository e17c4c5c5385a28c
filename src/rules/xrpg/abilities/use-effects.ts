import { modified, removeCondition, tidy, total, type Change, type Rating } from "../../core/index.ts";
import { RememberingDice } from "../../core/remembering.ts";
import { targetKey } from "../attack.ts";
import type { Condition, Grant, Use } from "../data/index.ts";
import { persuasionOf, type Persuasion } from "../harm/persuasion.ts";
import type { TrackStatus } from "../health.ts";
import { ATTRIBUTES, TRACKS } from "../stats.ts";
import { nearest, unitsOf, valueOf, valueSum } from "../units.ts";
import { addCondition } from "../wounds.ts";
import { line, resultFor, type Recipient, type Result, type UseContext, type UseFacts } from "./use-facts.ts";

/** As much damage as the ability has strength, with no roll and no resistance. */
export function harm({ facts: { use, targets }, power }: UseContext): Result[] {
  const amount = Math.max(0, nearest(total(power)));
  return targets.map(({ uuid }, index) =>
    resultFor(targetKey(index), {
      lines: [line("harmed", { amount })],
      amount,
      harms: [{ target: uuid, track: use.track, damage: amount }],
    }),
  );
}

function tollOf(toll: Use["offers"][number]["toll"], { value, max }: TrackStatus): number {
  return { none: 0, point: 1, track: max, life: value + max }[toll];
}

function upheldOn(target: string, facts: UseFacts, time: number | null, condition: Partial<Condition>): Change {
  const endsAt = time === null ? null : facts.now + valueOf(time);
  return addCondition(target, facts.upheld.key, { kind: "modifier", name: facts.ability.name, endsAt, ...condition });
}

function endUpheld({ upheld: { key, on } }: UseFacts): Change[] {
  return on.map((bearer) => removeCondition(bearer, key));
}

/** The chain with which a target resists having a stat lowered, if they do. */
function resistance(
  { facts: { actor }, choices, power, dice }: UseContext,
  target: Recipient,
  who: string,
): Persuasion | undefined {
  if (!choices.lower || !actor.chain || !target.chain || target.uuid === actor.uuid) return undefined;
  const user = { ...actor, stats: { ...actor.chain, sp: power }, unmoved: false };
  const other = { ...target, stats: target.chain, unmoved: false };
  const ratings = new Map<string, Rating>([
    ...Object.entries(user.stats).map(([part, rating]) => [`actor-${part}`, rating] as const),
    ...Object.entries(other.stats).map(([part, rating]) => [`${who}-${part}`, rating] as const),
  ]);
  const ratingOf = (id: string): Rating => ratings.get(id) ?? modified(0);
  return persuasionOf(user, other, who, ratingOf, new RememberingDice(dice), "XRPG.Modifier.wellStruck");
}

/** X-TIME, X-MAGIC: grants that last a while, by the ability's strength or by an offer that has its toll. */
export function bestow(context: UseContext): Result[] {
  const { facts, choices, power } = context;
  const { actor, use, targets } = facts;
  const offer = use.offers[choices.offer] ?? use.offers[0];
  const spread = use.spreads ? nearest(unitsOf(choices.radius)) : 0;
  const whole = offer?.value ?? Math.max(0, nearest(total(power)) - spread);
  const picked: Grant[] = use.pickStat ? [{ stat: choices.stat, value: 1, perRank: true, when: "" }] : [];
  const time = offer?.time ?? use.time;
  const results = targets.map((target, index) => {
    const who = targetKey(index);
    const ended = index === 0 ? endUpheld(facts) : [];
    const chain = resistance(context, target, who);
    if (chain && chain.effect <= 0) return resultFor(who, { lines: [line("resisted")], changes: ended, chain });
    const size = Math.min(whole, chain?.effect ?? whole);
    const amount = (use.reversible && choices.lower ? -size : size) + 0;
    const condition = { kind: use.condition, rank: amount, grants: [...use.grants, ...picked] };
    return resultFor(who, {
      lines: [time === null ? line("bestowed", { amount }) : line("bestowedFor", { amount, seconds: valueOf(time) })],
      amount,
      changes: [...ended, upheldOn(target.uuid, facts, time, condition)],
      chain,
    });
  });
  const damage = offer ? tollOf(offer.toll, actor.tracks[use.track]) : 0;
  if (damage <= 0) return results;
  // A life is paid when the gift is spent, or it could never be used.
  if (offer?.toll === "life") {
    const doom = { kind: "doomed", name: facts.ability.name, endsAt: facts.now + valueOf(offer.time) } as const;
    const changes = [addCondition(actor.uuid, `${facts.upheld.key}-toll`, doom)];
    return [...results, resultFor("actor", { lines: [line("doomed")], changes })];
  }
  const harms = [{ target: actor.uuid, track: use.track, damage }];
  return [...results, resultFor("actor", { lines: [line("toll", { amount: damage })], harms })];
}

/** X-SPLIT: the user's attributes become the value sum of everyone's, for SE units of time. */
export function fuse({ facts }: UseContext): Result[] {
  const { actor, targets } = facts;
  const grants = ATTRIBUTES.map((stat): Grant => {
    const sum = valueSum(...[actor, ...targets].map(({ attributes }) => attributes[stat]));
    return { stat, value: tidy(nearest(sum) - actor.attributes[stat]), perRank: false, when: "" };
  }).filter(({ value }) => value !== 0);
  const time = actor.attributes.se;
  const amount = targets.length + 1;
  const changes = [...endUpheld(facts), upheldOn(actor.uuid, facts, time, { grants })];
  return [resultFor("actor", { lines: [line("fused", { amount, seconds: valueOf(time) })], amount, changes })];
}

/** X-SPLIT: the whole self's damage on each track is the value sum of the damage of its hurt selves. */
export function rejoin({ facts: { actor, targets } }: UseContext): Result[] {
  const harms = TRACKS.flatMap((track) => {
    const lost = [actor, ...targets].map(({ tracks }) => tracks[track].max - tracks[track].value);
    const hurt = lost.filter((damage) => damage > 0);
    const damage = hurt.length > 0 ? nearest(valueSum(...hurt)) - (lost[0] ?? 0) : 0;
    return damage > 0 ? [{ target: actor.uuid, track, damage }] : [];
  });
  const amount = harms.reduce((sum, { damage }) => sum + damage, 0);
  return [resultFor("actor", { lines: [line("rejoined", { amount })], amount, harms })];
}
