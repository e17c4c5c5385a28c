import { REACH } from "../combat/index.ts";
import type { Being } from "../data/index.ts";
import { unitsOf, valueOf } from "../units.ts";
import { Bodies, type Body } from "./body.ts";
import { optionsAt, planOf, type Option, type Plan } from "./matchup.ts";
import { canLoad, movesOf, type Move, type Stock } from "./moves.ts";
import type { Rules, Tactics } from "./options.ts";

/** What all the copies of one actor share, from fight to fight. */
interface Kit {
  bodies: Bodies;
  moves: Move[];
  tactics: Tactics;
  /** When it first acts, by its initiative. */
  starts: number[];
  /** Its options against each other actor: at close quarters, and by metres. */
  matchups: Map<Kit, { close: Option[]; far: Map<number, Option[]> }>;
}

export interface Combatant {
  kit: Kit;
  body: Body;
  stunned: boolean;
  stocks: Stock[];
  /** In metres along the line between the sides. */
  position: number;
  hasMoved: boolean;
  /** Which of its side's troops it belongs to. */
  troop: number;
  /** How many others began the fight on its side. */
  allies: number;
  /** X-DEFEND: how many defences it has under way, and who is still defending against its own last blow. */
  defending: number;
  pressing: Combatant | undefined;
}

/** A foe that would take longer than this to reach is out of reach. */
const LONGEST_CHASE_SECONDS = 86_400;

export function muster(being: Being, tactics: Tactics, rules: Rules): () => Combatant {
  const bodies = new Bodies(being, rules);
  const { moves, stocks } = movesOf(bodies.first.figure, tactics);
  const kit: Kit = { bodies, moves, tactics, starts: [], matchups: new Map() };
  const stunned = Object.values(being.system.conditions).some(({ kind }) => kind === "stunned");
  return () => ({
    kit,
    body: bodies.first,
    stunned,
    stocks: stocks.length ? stocks.map((stock) => ({ ...stock })) : stocks,
    position: 0,
    hasMoved: false,
    troop: 0,
    allies: 0,
    defending: 0,
    pressing: undefined,
  });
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
    if (stock) isHabit = false;
    if (stock && stock.loaded === 0 && !(stock.spare > 0 && canLoad(option.move, form))) continue;
    const plan = planOf(option, form, other.body.form);
    if (plan.alliesNeeded > own.allies) continue;
    if (isHabit) (form.habits[other.troop] ??= [])[other.body.form.id] = plan;
    return plan;
  }
  return undefined;
}

function bestUpClose(own: Combatant, other: Combatant): Plan | undefined {
  return own.body.form.habits[other.troop]?.[other.body.form.id] ?? bestAt(null, own, other);
}

/** Whether it could get to the foe, and do harm there. */
export function canClose(own: Combatant, other: Combatant): boolean {
  const isInTime = gapBetween(own, other) - REACH <= own.body.form.speed * LONGEST_CHASE_SECONDS;
  return isInTime && bestUpClose(own, other) !== undefined;
}

/** What it would attack with from where it stands. Once either has moved, range is taken to the nearest half unit. */
export function planNow(own: Combatant, other: Combatant): Plan | undefined {
  const gap = gapBetween(own, other);
  if (gap <= REACH) return bestUpClose(own, other);
  if (own.kit.tactics.approach === "charge" && canClose(own, other)) return undefined;
  return bestAt(own.hasMoved || other.hasMoved ? valueOf(Math.round(2 * unitsOf(gap)) / 2) : gap, own, other);
}

export function canHarm(own: Combatant, other: Combatant): boolean {
  return planNow(own, other) !== undefined || canClose(own, other);
}
