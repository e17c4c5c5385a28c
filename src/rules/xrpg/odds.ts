import { conform, modified, oddsOf, oddsOfSteps, type Chance, type Change, type Odds } from "../core/index.ts";
import { canAct } from "./derived-data.ts";
import { EXCHANGE_STEPS, MISS, throwsOf, type Exchange, type Side } from "./exchange.ts";
import { featChoices, featRule, type Contender, type FeatChoices, type FeatFacts } from "./feat/rule.ts";
import type { FeatStyle } from "./feat/style.ts";
import { hasFallen, type TrackStatus } from "./health.ts";
import { nearest } from "./units.ts";
import { kindsAdded, trackAfter, woundChanges } from "./wounds.ts";

/** `leftOut` is the chance of the open-ended rolls that were too long to follow; without any it is 0. */
export type Chances<Key extends string> = Record<Key | "leftOut", Chance>;

/** X-FEAT: against the difficulty or else the rival, with ties settled. With neither, nothing counts as a success. */
export function featOdds(facts: FeatFacts, choices: FeatChoices): Chances<"success"> {
  const rule = featRule(facts, choices);
  const odds = oddsOf((dice) => rule(dice).verdict?.success === true);
  return { success: odds.chance((success) => success), leftOut: odds.leftOut };
}

/** X-FEAT: of the number that the actor rolls. */
export function featRollOdds(facts: FeatFacts, choices: FeatChoices): Odds {
  const rule = featRule(facts, choices);
  return oddsOf((dice) => rule(dice).actor.roll);
}

/** X-OPPOSE: how the rolls compare, before a tie is settled. */
export function contestOdds(facts: FeatFacts, choices: FeatChoices): Chances<"win" | "tie" | "lose"> {
  const rule = featRule(facts, choices);
  const odds = oddsOf((dice) => {
    const { verdict } = rule(dice);
    // The probability method has no ties.
    return verdict?.chance === undefined ? Math.sign(verdict?.effect ?? NaN) : verdict.success ? 1 : -1;
  });
  return {
    win: odds.chance((sign) => sign > 0),
    tie: odds.chance((sign) => sign === 0),
    lose: odds.chance((sign) => sign < 0),
    leftOut: odds.leftOut,
  };
}

export interface ExchangeOdds extends Chances<"hit"> {
  /** A miss counts as 0. */
  damage: Odds;
}

/** X-CHAIN */
export function exchangeOdds(exchange: Exchange): ExchangeOdds {
  const { result } = oddsOfSteps(EXCHANGE_STEPS, exchange);
  return {
    hit: result.chance((damage) => damage !== MISS),
    damage: result.map((damage) => (damage === MISS ? 0 : damage)),
    leftOut: result.leftOut,
  };
}

/** X-STUN, X-HEALTH, X-SHOCK: what the damage brings about. A kill also drops, but nobody is dropped or killed twice. */
export function woundOdds(damage: Odds, before: TrackStatus): Record<"stun" | "drop" | "kill", Chance> {
  const changesBy = (dealt: number): Change[] =>
    woundChanges({ target: "", track: "pi", damage: dealt, cause: "" }, before);
  const after = (dealt: number): TrackStatus => trackAfter("pi", before, changesBy(dealt));
  const drops = (dealt: number): boolean =>
    hasFallen(after(dealt)) || !canAct({ statuses: kindsAdded(changesBy(dealt)) });
  return {
    stun: damage.chance((dealt) => kindsAdded(changesBy(dealt)).has("stunned")),
    drop: damage.chance((dealt) => !hasFallen(before) && drops(dealt)),
    kill: damage.chance((dealt) => before.state !== "dead" && after(dealt).state === "dead"),
  };
}

/** A feat of bare numbers, with every choice at its default. */
export function plainFeat(
  rating: number,
  against: ({ difficulty: number } | { rival: number }) & { charge?: number },
  style?: FeatStyle,
): [FeatFacts, FeatChoices] {
  const contender = (base: number): Contender => ({
    uuid: "",
    name: "",
    img: "",
    attribute: "pp",
    rating: modified(base),
    style,
  });
  const actor = contender(rating);
  return ["rival" in against ? { actor, rival: contender(against.rival) } : { actor }, conform(featChoices, against)];
}

/** DEX, SKL, and then the attacker's POW or the defender's RES. */
export type PlainFighter = readonly [dexterity: number, skill: number, last: number];

/** An exchange of bare numbers: no weapon, no armour, and both sides alert. */
export function plainExchange(attacker: PlainFighter, defender: PlainFighter, style?: FeatStyle): Exchange {
  const side = (who: string, [dexterity, skill]: PlainFighter): Side => ({
    throws: throwsOf(who),
    dexterity: nearest(dexterity),
    skill: nearest(skill),
    stunned: false,
    style,
  });
  return {
    attacker: side("actor", attacker),
    defender: side("target", defender),
    guard: "active",
    power: nearest(attacker[2]),
    penetration: null,
    resistance: nearest(defender[2]),
  };
}
