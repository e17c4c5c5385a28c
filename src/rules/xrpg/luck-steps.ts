/** Our rulings on what luck from outside the game, such as Ité, does to a roll. */
import type { FeatOutcome } from "./feat/rule.ts";

/** The effect that one step of success or failure spans. */
const STEP = 3;

/**
 * I-NOTCH: the steps are bad failure (−4 or worse), failure, and then each 3 points of effect from 0 up. A result
 * that is moved takes the nearest effect in its new step.
 */
export function steppedEffect(effect: number, steps = 0): number {
  if (!steps) return effect;
  const step = Math.max(-2, Math.floor(effect / STEP)) + steps;
  return steps > 0 ? step * STEP : Math.min(effect, step * STEP + STEP - 1);
}

/** A step for the rival is a step against the actor. With nothing to beat, a step moves the roll itself. */
export function steppedFeat(outcome: FeatOutcome, shifts: Record<string, number> = {}): FeatOutcome {
  const { actor, verdict } = outcome;
  const steps = (shifts.actor ?? 0) - (shifts.rival ?? 0);
  if (!steps) return outcome;
  if (!verdict) return { ...outcome, actor: { ...actor, roll: actor.roll + STEP * steps } };
  // A tie that was lost is a failure.
  const effect = steppedEffect(verdict.success ? verdict.effect : Math.min(-1, verdict.effect), steps);
  return { ...outcome, verdict: { ...verdict, success: effect >= 0, effect } };
}
