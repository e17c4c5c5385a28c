import { modified, pool, type Dice, type Rating } from "../core/index.ts";
import { refuse, type Settings } from "./data.ts";
import { because } from "./derived-data.ts";

export const TURN_SECONDS = 10;
export const PHASES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** A fighter's actions in one turn, and the phases chosen for those that do not fill all ten. */
export interface PhasePlan {
  actions: number;
  chosen: readonly number[];
}

export function checkPhase(phase: number): void {
  if (!PHASES.includes(phase)) refuse("phase", { phase });
}

/** Spreads the actions evenly, until their owner places them. */
export function evenPlan(actions: number): PhasePlan {
  const free = actions % PHASES.length;
  return { actions, chosen: PHASES.slice(0, free).map((nth) => 1 + Math.floor(((nth - 1) * PHASES.length) / free)) };
}

/** A-PHASE, A-OVERFLOW: the phase of each action, in order. An action that is not placed lapses. */
export function phasesOf({ actions, chosen }: PhasePlan): number[] {
  const limit = actions % PHASES.length;
  chosen.forEach(checkPhase);
  if (new Set(chosen).size < chosen.length) refuse("phaseTwice");
  if (chosen.length > limit) refuse("tooManyPhases", { limit });
  const inEach = Math.floor(actions / PHASES.length);
  return PHASES.flatMap((phase) => Array<number>(inEach + Number(chosen.includes(phase))).fill(phase));
}

/** A-SLOW: the phase in which a weapon declared now fires, or null if that falls in a later turn. */
export function firingPhase(plan: PhasePlan, declared: number, cost: number): number | null {
  checkPhase(declared);
  return phasesOf(plan).filter((phase) => phase >= declared)[cost - 1] ?? null;
}

/** The plan that a tally's number stands for. Those placed last give way if actions have been lost since. */
export function planOf(actions: number, stored: number): PhasePlan {
  const chosen = PHASES.filter((phase) => stored & (1 << phase)).slice(0, actions % PHASES.length);
  return stored ? { actions, chosen } : evenPlan(actions);
}

/** Every action of a turn, given the fighters in initiative order. Without phases, each takes all theirs at once. */
export function schedule<Fighter extends PhasePlan>(
  fighters: readonly Fighter[],
  { options }: Settings,
): { fighter: Fighter; phase: number }[] {
  return fighters
    .flatMap((fighter) => phasesOf(fighter).map((phase) => ({ fighter, phase: options.phases ? phase : 1 })))
    .sort((a, b) => a.phase - b.phase);
}

/** A bonus hastens. Our ruling: the second roll that would settle a tie is made at once, as the decimals. */
export function initiativeOf(bonus: number, { initiativeDie, highFirst }: Settings, dice: Dice): Rating {
  return modified(
    dice.roll(pool(1, initiativeDie), "actor.initiative"),
    because("speed", highFirst ? bonus : -bonus),
    because("ties", dice.roll(pool(1, 100, -1), "actor.ties") / 100),
  );
}

export function compareInitiative(a: number, b: number, { highFirst }: Settings): number {
  return highFirst ? b - a : a - b;
}
