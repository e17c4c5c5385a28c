import { pool, type Dice, type RollStep } from "../core/index.ts";
import { beats, isBotched, rollFeat, type FeatStyle } from "./feat/roll.ts";

/**
 * How the target answers. `active` rolls against the strike, and `forceful` pits power against power. `open`
 * races for initiative but does not defend, `passive` does neither, and `helpless` cannot be missed.
 */
export type Guard = "active" | "forceful" | "open" | "passive" | "helpless";

export interface Side {
  /** Ids of this side's throws. */
  throws: { initiative: string; blind: string; strike: string; damage: string };
  dexterity: number;
  /** What it rolls in the strike: its power, if the guard is forceful. */
  skill: number;
  stunned: boolean;
  style?: FeatStyle;
}

/** One blow in bare numbers, with every modifier already counted. */
export interface Exchange {
  attacker: Side;
  defender: Side;
  guard: Guard;
  power: number;
  /** If given, it is rolled in place of the power, which then caps the damage. */
  penetration: number | null;
  resistance: number;
  /** X-BLIND: the chance in 100 of striking in the right direction. */
  blind?: number;
  /** X-SIZE: `slack` is what aiming at the part cost in skill. A strike that just fails hits the body instead. */
  called?: { slack: number; vitality: number; resistance: number };
  /** X-DEFEND: too fast for the target. A dodge denies the strike its margin, but not its hit. */
  outpaces?: boolean;
  /** As 0.3.0 played a stun: the stunned could tie an initiative. */
  stunnedTie?: boolean;
  /** X-EXEMPT: with no vital spots, a good strike lowers no resistance. */
  solid?: boolean;
  /** X-SHIELD: the damage that force fields stop. */
  field?: number;
  /** A feint or a grapple ends with the strike. */
  endsAtStrike?: boolean;
}

export const PASSIVE_DIFFICULTY = 3;
/** What the strike and damage steps leave when the blow does not land. */
export const MISS = -1;
/** What the strike step leaves when a called shot hits only the body. */
export const NEAR_MISS = -2;
const PERCENTILE = pool(1, 100);

export function throwsOf(who: string): Side["throws"] {
  return { initiative: `${who}.initiative`, blind: `${who}.blind`, strike: `${who}.strike`, damage: `${who}.damage` };
}

export function isRaced({ guard }: Exchange): boolean {
  return guard !== "passive" && guard !== "helpless";
}

export function initiativeOf({ dexterity, throws, style }: Side, dice: Dice): number {
  return rollFeat(dexterity, dice, throws.initiative, style);
}

/** The attacker's lead; below 0, the defender's. X-STUN: the stunned lose, by 1 at least, unless both are. */
export function leadOf(
  { attacker, defender, stunnedTie }: Record<"attacker" | "defender", Pick<Side, "stunned">> & { stunnedTie?: boolean },
  attackerRoll: number,
  defenderRoll: number,
): number {
  const lead = attackerRoll - defenderRoll;
  const least = stunnedTie ? 0 : 1;
  if (attacker.stunned) return defender.stunned ? 0 : Math.min(lead, 0 - least);
  return defender.stunned ? Math.max(lead, least) : lead;
}

/** Leaves the lead in initiative. */
export const initiativeStep: RollStep<Exchange> = (exchange, _, dice) =>
  isRaced(exchange)
    ? leadOf(exchange, initiativeOf(exchange.attacker, dice), initiativeOf(exchange.defender, dice))
    : 0;

/** Whoever lost the initiative has their skill lowered by the margin. */
export function slowedBy(ownLead: number): number {
  return ownLead < 0 ? ownLead : 0;
}

/** Leaves the margin of the hit, `NEAR_MISS` or `MISS`. */
export const strikeStep: RollStep<Exchange> = (exchange, lead, dice) => {
  const { attacker, defender, guard, resistance, blind, called, outpaces } = exchange;
  if (blind !== undefined && dice.roll(PERCENTILE, attacker.throws.blind) > blind) return MISS;
  if (guard === "helpless") return Math.max(0, resistance);
  const skill = attacker.skill + slowedBy(lead);
  const roll = rollFeat(skill, dice, attacker.throws.strike, attacker.style);
  if (isBotched(roll, skill, attacker.style)) return MISS;
  const aim = called === undefined ? 0 : called.slack;
  // Only as much as the aim lowered the worst roll, or a called shot would hit more often than a plain blow.
  const slack = aim && Math.ceil((skill + aim) / 2) - Math.ceil(skill / 2);
  if (guard === "passive" || guard === "open") {
    if (roll >= PASSIVE_DIFFICULTY) return roll - PASSIVE_DIFFICULTY;
    return roll + slack >= PASSIVE_DIFFICULTY ? NEAR_MISS : MISS;
  }
  const defence = defender.skill + slowedBy(-lead);
  const defenceRoll = rollFeat(defence, dice, defender.throws.strike, defender.style);
  if (isBotched(defenceRoll, defence, defender.style) || beats(roll, skill, defenceRoll, defence)) {
    return guard === "forceful" ? 0 : Math.max(0, roll - defenceRoll);
  }
  if (outpaces && roll >= PASSIVE_DIFFICULTY) return called ? NEAR_MISS : 0;
  return slack > 0 && beats(roll + slack, skill + aim, defenceRoll, defence) ? NEAR_MISS : MISS;
};

/** A good strike lowers resistance to half at most, and never raises it. */
export function resistanceAfter(resistance: number, margin: number): number {
  return Math.min(resistance, Math.max(Math.ceil(resistance / 2), resistance - margin));
}

/** The resistance that a hit meets. */
export function resistanceMet({ resistance, called, solid }: Exchange, margin: number): number {
  if (margin === NEAR_MISS) return resistance;
  if (called === undefined) return solid ? resistance : resistanceAfter(resistance, margin);
  return solid ? called.resistance : resistanceAfter(called.resistance, margin + called.vitality);
}

/** Leaves the damage, or `MISS`. */
export const damageStep: RollStep<Exchange> = (exchange, margin, dice) => {
  if (margin === MISS) return MISS;
  if (exchange.endsAtStrike) return 0;
  const { attacker, power, penetration, field = 0 } = exchange;
  const roll = rollFeat(penetration ?? power, dice, attacker.throws.damage, attacker.style);
  if (isBotched(roll, penetration ?? power, attacker.style)) return 0;
  const through = roll - resistanceMet(exchange, margin);
  return Math.max(0, (penetration === null ? through : Math.min(power, through)) - field);
};

/** X-CHAIN */
export const EXCHANGE_STEPS = [initiativeStep, strikeStep, damageStep] as const;
