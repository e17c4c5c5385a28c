import type { Dice } from "./dice.ts";

/**
 * One stage of a rule: from the number that the last stage left to the number that the next one needs.
 * Passing a single number lets the exact odds merge all the ways of reaching it.
 */
export type RollStep<Setup> = (setup: Setup, previous: number, dice: Dice) => number;

export function runSteps<Setup>(steps: readonly RollStep<Setup>[], setup: Setup, dice: Dice): number {
  let state = 0;
  for (const step of steps) state = step(setup, state, dice);
  return state;
}

/** What each step left, for a card to explain. */
export function traceSteps<Setup>(steps: readonly RollStep<Setup>[], setup: Setup, dice: Dice): number[] {
  let state = 0;
  return steps.map((step) => (state = step(setup, state, dice)));
}
