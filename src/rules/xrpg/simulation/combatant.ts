import type { Fresh, Unit } from "../../core/simulation/index.ts";
import { timeTotal, type ActionLimits } from "../clock.ts";
import { REACH } from "../combat/index.ts";
import type { Being } from "../data/index.ts";
import { unitsOf, valueOf } from "../units.ts";
import { Bodies, type Body } from "./body.ts";
import { optionsAt, planOf, type Option, type Plan } from "./matchup.ts";
import { canLoad, movesOf, type Move, type Stock } from "./moves.ts";
import type { Rules, Tactics } from "./options.ts";
import { Timings } from "./timings.ts";

/** What all the copies of one actor share, from fight to fight. */
interface Kit {
  bodies: Bodies;
  moves: Move[];
  /** What it starts with. */
  stocks: Stock[];
  stunned: boolean;
  tactics: Tactics;
  limits: ActionLimits;
  /** When it first acts, by its initiative. */
  starts: Timings;
  /** Its options against each other actor: at close quarters, and by metres. */
  matchups: Map<Kit, { close: Option[]; far: Map<number, Option[]> }>;
}

export class Combatant {
  body: Body;
  stunned = false;
  readonly stocks: Stock[] = [];
  /** In metres along the line between the sides. */
  position = 0;
  hasMoved = false;
  /** Which of its side's troops it belongs to. */
  troop = 0;
  /** How many others began the fight on its side. */
  allies = 0;
  /** X-DEFEND: how many defences it has under way, and who is still defending against its own last blow. */
  defending = 0;
  pressing: Combatant | undefined;

  constructor(readonly kit: Kit) {
    this.body = kit.bodies.first;
  }

  /** Undoes all that a fight did to it. */
  rested(): this {
    const { bodies, stunned, stocks } = this.kit;
    this.body = bodies.first;
    this.stunned = stunned;
    for (let at = 0; at < stocks.length; at++) {
      const { loaded, spare } = stocks[at] as Stock;
      this.stocks[at] = { loaded, spare };
    }
    this.hasMoved = false;
    this.defending = 0;
    this.pressing = undefined;
    return this;
  }
}

export type Fighter = Unit<Combatant>;

/** A foe that would take longer than this to reach is out of reach. */
const LONGEST_CHASE_SECONDS = 86_400;

export function muster(being: Being, tactics: Tactics, rules: Rules): Fresh<Combatant> {
  const bodies = new Bodies(being, rules);
  const limits = { shortest: rules.shortestAction, longest: rules.longestAction };
  const starts = new Timings((initiative) => timeTotal(initiative, 0, limits));
  const { moves, stocks } = movesOf(bodies.first.figure, tactics, limits);
  const stunned = Object.values(being.system.conditions).some(({ kind }) => kind === "stunned");
  const kit: Kit = { bodies, moves, stocks, stunned, tactics, limits, starts, matchups: new Map() };
  return (used) => (used ?? new Combatant(kit)).rested();
}

export function gapBetween(one: Combatant, other: Combatant): number {
  return Math.abs(one.position - other.position);
}

function optionsOf(own: Kit, other: Kit, metres: number | null): Option[] {
  let matchup = own.matchups.get(other);
  const [ownForm, otherForm] = [own.bodies.first.form, other.bodies.first.form];
  if (!matchup)
    own.matchups.set(other, (matchup = { close: optionsAt(null, own.moves, ownForm, otherForm), far: new Map() }));
  if (metres === null) return matchup.close;
  let options = matchup.far.get(metres);
  if (!options) matchup.far.set(metres, (options = optionsAt(metres, own.moves, ownForm, otherForm)));
  return options;
}

/** The best that it has the ammunition for and that could do harm. */
function bestAt(metres: number | null, own: Combatant, other: Combatant): Plan | undefined {
  const { form } = own.body;
  let isHabit = metres === null;
  for (const option of optionsOf(own.kit, other.kit, metres)) {
    const stock = option.move.stock < 0 ? undefined : own.stocks[option.move.stock];
    if (stock && stock.loaded === 0 && !(stock.spare > 0 && canLoad(option.move, form))) {
      isHabit = false;
      continue;
    }
    const plan = planOf(option, form, other.body.form);
    if (plan.alliesNeeded > own.allies) continue;
    if (isHabit) (form.habits[other.troop] ??= [])[other.body.form.id] = plan;
    return plan;
  }
  return undefined;
}

function bestUpClose(own: Combatant, other: Combatant): Plan | undefined {
  const habit = own.body.form.habits[other.troop]?.[other.body.form.id];
  if (habit === undefined) return bestAt(null, own, other);
  const { stock } = habit.move;
  return stock < 0 || (own.stocks[stock] as Stock).loaded > 0 ? habit : bestAt(null, own, other);
}

/** Whether it could get to the foe, and do harm there. */
export function canClose(own: Combatant, other: Combatant): boolean {
  const isInTime = gapBetween(own, other) - REACH <= own.body.form.speed * LONGEST_CHASE_SECONDS;
  return isInTime && bestUpClose(own, other) !== undefined;
}

/** Once either has moved, range is taken to the nearest half unit. */
function bestFrom(gap: number, own: Combatant, other: Combatant): Plan | undefined {
  if (own.kit.tactics.approach === "charge" && canClose(own, other)) return undefined;
  return bestAt(own.hasMoved || other.hasMoved ? valueOf(Math.round(2 * unitsOf(gap)) / 2) : gap, own, other);
}

/** What it would attack with from where it stands. */
export function planNow(own: Combatant, other: Combatant): Plan | undefined {
  const gap = gapBetween(own, other);
  return gap <= REACH ? bestUpClose(own, other) : bestFrom(gap, own, other);
}

export function canHarm(own: Combatant, other: Combatant): boolean {
  return planNow(own, other) !== undefined || canClose(own, other);
}
