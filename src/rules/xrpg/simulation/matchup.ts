import { poolRange, runSteps, type Dice } from "../../core/index.ts";
import { LIMITS } from "../../core/simulation/index.ts";
import { aimedAt, UNARMED, type AttackFacts } from "../attack.ts";
import { blowSetups, firingSeconds, loadSeconds, severalDefences, unstruck, type Blow } from "../combat/index.ts";
import { withinLimits } from "../clock.ts";
import { EXCHANGE_STEPS, type Exchange, type Side } from "../exchange.ts";
import type { FeatStyle } from "../feat/style.ts";
import { exchangeOdds } from "../odds.ts";
import type { Form } from "./body.ts";
import type { Move } from "./moves.ts";
import { Timings } from "./timings.ts";

/** One move by one form at another, as the attack card would set it up. */
export interface Plan {
  move: Move;
  facts: AttackFacts;
  /** Before any dice. */
  blow: Blow;
  exchange: Exchange;
  /** By the exchange's highest initiative. */
  timings: Timings;
  /** What the target defends with, if it has no other defence under way. */
  defence: number;
  /** How many other attackers must be keeping the target busy before any dice could harm it. It may be more than a side holds. */
  alliesNeeded: number;
  /** Blows with the same one do the same with the same damage. */
  harm: number;
}

export interface Option {
  move: Move;
  /** By the attacker's form, then the target's. */
  plans: Plan[][];
  /** By the target's form. */
  targets: AttackFacts["targets"][];
  /** Null at close quarters. */
  metres: number | null;
}

/** More limit breaks in a row than this are as good as impossible. */
const LUCKIEST_RUN = 8;

/** Every die falls the attacker's way. */
const LUCKIEST: Dice = {
  roll(thrown, id) {
    const { min, max } = poolRange(thrown);
    return id.startsWith("actor.") && !id.endsWith("blind") && !id.endsWith(`again${LUCKIEST_RUN}`) ? max : min;
  },
};

function restyled(exchange: Exchange, restyle: (style: FeatStyle) => FeatStyle): Exchange {
  const { attacker, defender } = exchange;
  if (!attacker.style && !defender.style && !attacker.stunned && !defender.stunned) return exchange;
  const sideOf = (side: Side): Side => ({ ...side, stunned: false, style: side.style && restyle(side.style) });
  return { ...exchange, attacker: sideOf(exchange.attacker), defender: sideOf(exchange.defender) };
}

function alliesNeeded(exchange: Exchange): number {
  const defence = exchange.defender.skill;
  const trial = restyled(exchange, (style) => ({ ...style, dumbLuck: 0 }));
  let allies = 0;
  while (allies < LIMITS.fighters && runSteps(EXCHANGE_STEPS, trial, LUCKIEST) <= 0) {
    allies = Math.max(1, 2 * allies);
    trial.defender.skill = defence + severalDefences(allies);
  }
  trial.defender.skill = defence;
  return allies;
}

function timingsOf({ choices, limits }: Move, facts: AttackFacts): Timings {
  return new Timings((initiative) => withinLimits(firingSeconds(facts, choices, initiative), limits));
}

function plan({ move, metres, targets }: Option, own: Form, other: Form): Plan {
  const armed = (move.facts[own.id] ??= move.factsOf(own.figure));
  const facts = { ...armed, targets: (targets[other.id] ??= aimedAt(armed, [other.figure]).targets) };
  const [setup] = blowSetups(facts, { ...move.choices, distance: metres ?? 1 });
  if (!setup) throw new Error("A blow needs a target.");
  const { exchange, isOutOfRange } = setup;
  return {
    move,
    facts,
    blow: unstruck(setup),
    exchange,
    timings: (move.timings ??= timingsOf(move, facts)),
    defence: exchange.defender.skill,
    alliesNeeded: isOutOfRange ? LIMITS.fighters : alliesNeeded(exchange),
    harm: other.bodies.numberOf(facts.power ? move : facts.weapon.track),
  };
}

export function planOf(option: Option, own: Form, other: Form): Plan {
  return ((option.plans[own.id] ??= [])[other.id] ??= plan(option, own, other));
}

/** The share of the target's health that it takes in a second, by the exact odds without open-ended rolls. */
function worthOf(option: Option, own: Form, other: Form): number {
  const { facts, exchange, alliesNeeded } = planOf(option, own, other);
  if (alliesNeeded > 0) return 0;
  const closed = restyled(exchange, ({ method, randomness, faceStep }) => ({ method, randomness, faceStep }));
  const health = Math.max(1, facts.targets[0]?.health ?? 0);
  const wounds = exchangeOdds(closed).damage.map((damage) => Math.min(damage, health));
  const initiative = Math.max(exchange.attacker.dexterity, exchange.defender.dexterity) - 1;
  const { capacity = null, loadMoment = null } = option.move.weapon?.system ?? {};
  const loading = capacity === null ? 0 : loadSeconds(loadMoment, initiative) / capacity;
  return wounds.mean() / health / withinLimits(firingSeconds(facts, option.move.choices, initiative) + loading);
}

/** What one actor can do to another from this far, best first, as both are at the start. */
export function optionsAt(metres: number | null, moves: readonly Move[], own: Form, other: Form): Option[] {
  const options = moves
    .filter(({ isShot }) => isShot || metres === null)
    .map((move) => ({ move, metres, plans: [], targets: [] }));
  // Fists can be quicker than a weapon, but they hurt their owner too (X-BACK), so they come after any that works.
  const isFist = ({ move }: Option): number => Number(move.weapon?.system === UNARMED);
  if (options.filter((option) => !isFist(option)).length < 2) return options.sort((a, b) => isFist(a) - isFist(b));
  return options
    .map((option) => ({ option, worth: worthOf(option, own, other) }))
    .sort((a, b) => isFist(a.option) - isFist(b.option) || b.worth - a.worth)
    .map(({ option }) => option);
}
