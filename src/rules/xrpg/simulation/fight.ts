import { pool, type Change, type Dice } from "../../core/index.ts";
import { LIMITS, type Field, type Unit } from "../../core/simulation/index.ts";
import { timeTotal, withinLimits, type ActionLimits } from "../clock.ts";
import { attackEffects, firingSeconds, loadSeconds, REACH, severalDefences, unstruck } from "../combat/index.ts";
import { damageStep, initiativeOf, isRaced, leadOf, MISS, strikeStep } from "../exchange.ts";
import { rollFeat } from "../feat/roll.ts";
import { nearest } from "../units.ts";
import type { Body, Wounded } from "./body.ts";
import { canClose, gapBetween, planNow, type Combatant } from "./combatant.ts";
import type { Plan } from "./matchup.ts";
import type { Rules } from "./options.ts";
import { TurnQueue } from "./queue.ts";

type Fighter = Unit<Combatant>;

const NOTE = "XRPG.Simulator.Xrpg";
/** Settles who acts first when time totals and initiative are both the same. */
const LOT = pool(1, 1024);
/** A long approach is made in strides of this share of the gap, so that its cost hardly grows with the distance. */
const STRIDE = 1 / 8;
const WAIT_SECONDS = 2;
/** By the defences under way. */
const CROWDED = Array.from({ length: LIMITS.fighters }, (_, underWay) => severalDefences(underWay));

/** X-DEFEND: a defence lasts as long as the blow that it answers. */
function endBlow({ fighter }: Fighter): void {
  if (fighter.pressing) fighter.pressing.defending--;
  fighter.pressing = undefined;
}

function rollDexterity({ body: { form } }: Combatant, dice: Dice): number {
  return rollFeat(form.dexterity, dice, "actor.initiative", form.figure.who.style);
}

/** X-HEALTH, X-STUN, X-SHOCK: what Apply on the attack card would do. */
function effectsOf({ facts, setup, move: { choices } }: Plan, damage: number, { figure }: Body): Change[] {
  return attackEffects(facts, choices, [{ ...unstruck(setup), hit: true, damage }], "blow", () => figure);
}

function woundOf({ kit, body }: Combatant, plan: Plan, damage: number): Wounded {
  return ((body.wounds[plan.harm] ??= [])[damage] ??= kit.bodies.after(body, effectsOf(plan, damage, body)));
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

/** X-CHAIN, X-WEAPON: one attack, or the loading that it needs. Returns the seconds taken. */
function attack(
  field: Field<Combatant>,
  unit: Fighter,
  foe: Fighter,
  plan: Plan,
  dice: Dice,
  limits: ActionLimits,
): number {
  const own = unit.fighter;
  const other = foe.fighter;
  const { move, exchange } = plan;
  const stock = move.stock < 0 ? undefined : own.stocks[move.stock];
  const loaded = stock?.loaded === 0 ? move.weapon?.system : undefined;
  if (stock && loaded) {
    stock.loaded = Math.min(loaded.capacity ?? 0, stock.spare);
    stock.spare -= stock.loaded;
    if (loaded.capacity !== 1) {
      field.note?.(unit, `${NOTE}.reloads`, { weapon: move.name });
      return withinLimits(loadSeconds(loaded.loadMoment, rollDexterity(own, dice)), limits);
    }
  }
  if (stock && (move.isShot || move.weapon?.system.capacity)) stock.loaded--;

  let lead = 0;
  let initiative = exchange.attacker.dexterity;
  if (isRaced(exchange)) {
    const first = initiativeOf(exchange.attacker, dice);
    const second = initiativeOf(exchange.defender, dice);
    exchange.attacker.stunned = own.stunned;
    exchange.defender.stunned = other.stunned;
    lead = leadOf(exchange, first, second);
    initiative = Math.max(first, second);
    other.stunned = false;
  }
  own.stunned = false;
  if (exchange.guard === "active" || exchange.guard === "forceful") {
    exchange.defender.skill = plan.defence + (CROWDED[other.defending++] as number);
    own.pressing = other;
  }
  const damage = damageStep(exchange, strikeStep(exchange, lead, dice), dice);
  if (damage > 0) {
    const { body, stuns } = woundOf(other, plan, damage);
    if (body !== other.body) field.progress();
    other.body = body;
    other.stunned ||= stuns && body.fate === "up";
  }
  if (field.note) noteBlow(field, unit, foe, plan, damage);
  if (other.body.fate !== "up") field.fall(foe, other.body.fate);
  if (!loaded)
    return (move.seconds[initiative] ??= withinLimits(firingSeconds(plan.facts, move.choices, initiative), limits));
  return withinLimits(
    firingSeconds(plan.facts, move.choices, initiative) + loadSeconds(loaded.loadMoment, initiative),
    limits,
  );
}

/** X-SPEED: a stride towards the foe at top speed. Returns the seconds taken. */
function approach(field: Field<Combatant>, unit: Fighter, foe: Fighter): number {
  const [own, other] = [unit.fighter, foe.fighter];
  const gap = gapBetween(own, other);
  if (gap <= REACH || !canClose(own, other)) {
    field.note?.(unit, `${NOTE}.waits`, { target: foe.name });
    return WAIT_SECONDS;
  }
  const { speed } = own.body.form;
  const metres = Math.min(gap - 1, Math.max(1, speed, gap * STRIDE));
  own.position += Math.sign(other.position - own.position) * metres;
  own.hasMoved = true;
  field.progress();
  field.note?.(unit, `${NOTE}.closes`, { target: foe.name, metres: nearest(gap - metres) });
  return metres / speed;
}

/** X-MOMENT: everyone who stands takes their place, and first acts when their initiative's time is up. */
function lineUp(field: Field<Combatant>, dice: Dice, limits: ActionLimits): TurnQueue<Fighter> {
  const queue = new TurnQueue<Fighter>();
  for (const unit of field.units) {
    const { fighter } = unit;
    if (fighter.body.fate !== "up") {
      field.fall(unit, fighter.body.fate);
      continue;
    }
    const initiative = rollDexterity(fighter, dice);
    const start = (fighter.kit.starts[initiative] ??= timeTotal(initiative, 0, limits));
    fighter.troop = unit.troop;
    fighter.allies = field.armies[unit.side].units.length - 1;
    fighter.position = unit.side * field.distance;
    queue.add(unit, start, initiative * LOT.faces + dice.roll(LOT, "field.lot"));
  }
  return queue;
}

/** X-MOMENT: whoever has the lowest time total acts. */
export function fight(field: Field<Combatant>, dice: Dice, rules: Rules): void {
  const limits = { shortest: rules.shortestAction, longest: rules.longestAction };
  const queue = lineUp(field, dice, limits);
  // When the blows of all who are due, and not only of those who have had their turn, were last ended.
  let ended = 0;
  for (let unit = queue.first; unit; unit = queue.first) {
    endBlow(unit);
    if (unit.fate !== "up") {
      queue.dropFirst();
      continue;
    }
    if (!field.goesOn()) return;
    const { fighter } = unit;
    field.time = queue.now;
    const foe = field.targetOf(unit);
    if (foe.fighter.defending > 0 && field.time > ended) {
      queue.eachDue(endBlow);
      ended = field.time;
    }
    const plan = planNow(fighter, foe.fighter);
    // A stride stands for several moves on the tracker, so it may take longer than one action can.
    queue.delayFirst(
      plan ? attack(field, unit, foe, plan, dice, limits) : Math.max(limits.shortest, approach(field, unit, foe)),
    );
  }
}
