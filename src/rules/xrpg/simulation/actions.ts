import type { Change, Dice } from "../../core/index.ts";
import { LIMITS, type Field } from "../../core/simulation/index.ts";
import { withinLimits } from "../clock.ts";
import { attackEffects, firingSeconds, loadSeconds, REACH, severalDefences } from "../combat/index.ts";
import { damageStep, initiativeOf, isRaced, leadOf, MISS, strikeStep } from "../exchange.ts";
import { rollFeat } from "../feat/roll.ts";
import { nearest } from "../units.ts";
import type { Body, Wounded } from "./body.ts";
import { canClose, gapBetween, type Combatant, type Fighter } from "./combatant.ts";
import type { Plan } from "./matchup.ts";
import type { Stock } from "./moves.ts";

const NOTE = "XRPG.Simulator.Xrpg";
/** A long approach is made in strides of this share of the gap, so that its cost hardly grows with the distance. */
const STRIDE = 1 / 8;
const WAIT_SECONDS = 2;
/** By the defences under way. */
const CROWDED = Array.from({ length: LIMITS.fighters }, (_, underWay) => severalDefences(underWay));

export function rollDexterity({ body: { form } }: Combatant, dice: Dice): number {
  return rollFeat(form.dexterity, dice, "actor.initiative", form.figure.who.style);
}

/** X-HEALTH, X-STUN, X-SHOCK: what Apply on the attack card would do. */
function effectsOf({ facts, blow, move: { choices } }: Plan, damage: number, { figure }: Body): Change[] {
  return attackEffects(facts, choices, [{ ...blow, hit: true, damage }], "blow", () => figure);
}

function newWound({ kit, body }: Combatant, plan: Plan, damage: number): Wounded {
  return ((body.wounds[plan.harm] ??= [])[damage] = kit.bodies.after(body, effectsOf(plan, damage, body)));
}

function noteBlow(field: Field<Combatant>, unit: Fighter, foe: Fighter, plan: Plan, damage: number): void {
  const { name, choices } = plan.move;
  const { value: left, max } =
    foe.fighter.body.figure.profile.tracks[plan.facts.power?.wounds ?? plan.facts.weapon.track];
  const result = damage === MISS ? "misses" : damage === 0 ? "glances" : foe.fighter.stunned ? "stuns" : "hits";
  const weapon = name || { key: "XRPG.Attack.unarmed" };
  const manner = choices.thrown ? "thrown" : choices.manoeuvre;
  if (manner !== "plain") field.note?.(unit, `${NOTE}.Manner.${manner}`, { weapon });
  const data = { target: foe.name, weapon, damage, left, max };
  field.note?.(unit, `${NOTE}.${result}`, data, damage > 0 ? "harm" : undefined);
}

/** X-CHAIN: one blow. Returns the initiative that times it. */
function strike(field: Field<Combatant>, unit: Fighter, foe: Fighter, plan: Plan, dice: Dice): number {
  const own = unit.fighter;
  const other = foe.fighter;
  const { exchange } = plan;
  const { attacker, defender, guard } = exchange;
  let lead = 0;
  let initiative = attacker.dexterity;
  if (isRaced(exchange)) {
    const first = initiativeOf(attacker, dice);
    const second = initiativeOf(defender, dice);
    attacker.stunned = own.stunned;
    defender.stunned = other.stunned;
    lead = leadOf(exchange, first, second);
    initiative = first > second ? first : second;
    other.stunned = false;
  }
  own.stunned = false;
  if (guard === "active" || guard === "forceful") {
    defender.skill = plan.defence + (CROWDED[other.defending++] as number);
    own.pressing = other;
  }
  const damage = damageStep(exchange, strikeStep(exchange, lead, dice), dice);
  if (damage > 0) {
    const { body, stuns } = other.body.wounds[plan.harm]?.[damage] ?? newWound(other, plan, damage);
    if (body !== other.body) field.progress();
    other.body = body;
    other.stunned ||= stuns && body.fate === "up";
  }
  if (field.note !== undefined) noteBlow(field, unit, foe, plan, damage);
  if (other.body.fate !== "up") field.fall(foe, other.body.fate);
  return initiative;
}

/** X-WEAPON: loads what is empty. A bow is then drawn and loosed as one action. Returns the seconds taken. */
function load(field: Field<Combatant>, unit: Fighter, foe: Fighter, plan: Plan, dice: Dice): number {
  const { move, facts } = plan;
  const stock = unit.fighter.stocks[move.stock] as Stock;
  const { capacity = null, loadMoment = null } = move.weapon?.system ?? {};
  stock.loaded = Math.min(capacity ?? 0, stock.spare);
  stock.spare -= stock.loaded;
  if (capacity !== 1) {
    field.note?.(unit, `${NOTE}.reloads`, { weapon: move.name });
    return loadSeconds(loadMoment, rollDexterity(unit.fighter, dice));
  }
  stock.loaded--;
  const initiative = strike(field, unit, foe, plan, dice);
  return firingSeconds(facts, move.choices, initiative) + loadSeconds(loadMoment, initiative);
}

/** X-WEAPON: one attack, or the loading that it needs. Returns the seconds taken. */
export function attack(field: Field<Combatant>, unit: Fighter, foe: Fighter, plan: Plan, dice: Dice): number {
  const { move } = plan;
  if (move.stock >= 0) {
    const stock = unit.fighter.stocks[move.stock] as Stock;
    if (stock.loaded === 0) return withinLimits(load(field, unit, foe, plan, dice), move.limits);
    if (move.isShot || move.weapon?.system.capacity) stock.loaded--;
  }
  return plan.timings.at(strike(field, unit, foe, plan, dice));
}

/** X-SPEED: a stride towards the foe at top speed. Returns the seconds taken. */
export function approach(field: Field<Combatant>, unit: Fighter, foe: Fighter): number {
  const [own, other] = [unit.fighter, foe.fighter];
  const gap = gapBetween(own, other);
  const { shortest } = own.kit.limits;
  if (gap <= REACH || !canClose(own, other)) {
    field.note?.(unit, `${NOTE}.waits`, { target: foe.name });
    return Math.max(shortest, WAIT_SECONDS);
  }
  const { speed } = own.body.form;
  const metres = Math.min(gap - 1, Math.max(1, speed, gap * STRIDE));
  own.position += Math.sign(other.position - own.position) * metres;
  own.hasMoved = true;
  field.progress();
  field.note?.(unit, `${NOTE}.closes`, { target: foe.name, metres: nearest(gap - metres) });
  // A stride stands for several moves on the tracker, so it may take longer than one action can.
  return Math.max(shortest, metres / speed);
}
