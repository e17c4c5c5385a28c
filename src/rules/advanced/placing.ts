import { refuse } from "./data.ts";
import { checkPhase, PHASES, type PhasePlan } from "./phases.ts";

/** The inverse of `planOf`. */
export function storedPlan({ chosen }: PhasePlan): number {
  return chosen.reduce((bits, phase) => bits | (1 << phase), 1);
}

/**
 * A-PHASE: lifts the action in a phase, or puts one there: one not yet placed, or else the last one.
 * `first` is the earliest phase that has not gone by for this fighter.
 */
export function place({ actions, chosen }: PhasePlan, phase: number, first: number): PhasePlan {
  checkPhase(phase);
  if (phase < first) refuse("past", { phase });
  if (chosen.includes(phase)) return { actions, chosen: chosen.filter((kept) => kept !== phase) };
  const isFull = chosen.length >= actions % PHASES.length;
  if (isFull && (chosen.at(-1) ?? 0) < first) refuse("nothingToPlace");
  return { actions, chosen: [...(isFull ? chosen.slice(0, -1) : chosen), phase].sort((a, b) => a - b) };
}

/** A-WAIT: the action moves to the next free phase and prepares nothing. With no such phase, it lapses. */
export function wait({ actions, chosen }: PhasePlan, phase: number): PhasePlan {
  checkPhase(phase);
  if (!chosen.includes(phase)) refuse("nothingToMove", { phase });
  const next = PHASES.find((later) => later > phase && !chosen.includes(later));
  return { actions, chosen: PHASES.filter((kept) => kept === next || (kept !== phase && chosen.includes(kept))) };
}
