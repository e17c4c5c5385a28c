import type { PlainDocument } from "../../core/index.ts";
import { itemsOf, type Ability, type ActorData } from "../data/index.ts";
import type { DerivedData } from "../derived-data.ts";
import { fatigueKey } from "../harm/conditions.ts";
import { GRID, type Track } from "../stats.ts";
import { valueOf } from "../units.ts";
import { classOfAbility, pushOf, type Stats } from "./strength.ts";

/** What one use of an ability takes from an endurance. */
export interface Effort {
  track: Track;
  /** Of full effort. */
  seconds: number;
  overloaded: boolean;
}

/** An overload that is kept up, by the units over full effort. */
export interface Strain {
  track: Track;
  rank: number;
}

/** The layers of Exertion at which one use takes all. */
const EXHAUSTING = 4;

function enduranceTrack(ability: Ability): Track {
  return GRID[classOfAbility(ability)].endurance;
}

function exertionOf({ modifiers }: Ability): number {
  return Object.values(modifiers).find(({ key }) => key === "exertion")?.layers ?? 0;
}

/**
 * X-FATIGUE. Our rulings: a use is one second of effort, which at full strength or less is rested off at once. Each
 * layer of Exertion short of four halves the share of the endurance that a use takes.
 */
export function effortOf(ability: Ability, { stats, tracks }: DerivedData): Effort | undefined {
  const push = pushOf(ability, stats);
  const layers = exertionOf(ability);
  if (push <= 0 && !layers) return undefined;
  const track = enduranceTrack(ability);
  const usual = layers ? Math.max(0, tracks[track].max + layers - EXHAUSTING) : 0;
  return { track, seconds: valueOf(usual + push), overloaded: push > 0 };
}

function isStraining({ switchable, on, push }: Ability): boolean {
  return switchable && on && push > 0;
}

/** X-FATIGUE: the hardest overload that each endurance keeps switched on. */
export function strainsOf(actorData: ActorData, stats: Stats): Strain[] {
  const ranks = new Map<Track, number>();
  for (const { system } of itemsOf(actorData, "xrpgAbility")) {
    const rank = isStraining(system) ? pushOf(system, stats) : 0;
    if (rank > (ranks.get(enduranceTrack(system)) ?? 0)) ranks.set(enduranceTrack(system), rank);
  }
  return [...ranks].map(([track, rank]) => ({ track, rank }));
}

/** X-FATIGUE: the ability as its owner can keep it up, which for the fatigued is at full strength at most. */
export function asKeptUp(item: PlainDocument<Ability>, { system: { conditions } }: ActorData): PlainDocument<Ability> {
  const isSpent = isStraining(item.system) && (conditions[fatigueKey(enduranceTrack(item.system))]?.rank ?? 0) > 0;
  return isSpent ? { ...item, system: { ...item.system, push: 0 } } : item;
}
