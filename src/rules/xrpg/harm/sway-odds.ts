import { oddsOfSteps, type Chance, type Odds, type Step } from "../../core/index.ts";
import { initiativeStep, MISS, strikeStep, type Exchange } from "../exchange.ts";
import { rollFeat } from "../feat/roll.ts";
import { swayEffect, swayExchanges, swayResult, type SwayChoices, type SwayFacts } from "./sway.ts";

export interface SwayOdds extends Record<"success" | "convince" | "backfire", Chance> {
  /** A miss counts as 0. */
  effect: Odds;
}

/** X-SWAY: the exact odds against each target. To convince is to do more than touch them. */
export function swayOdds(facts: SwayFacts, choices: SwayChoices): SwayOdds[] {
  return swayExchanges(facts, choices).map(({ target, exchange }) => {
    const { attacker, power } = exchange;
    const effectStep: Step<Exchange> = (_, margin, dice) =>
      margin === MISS
        ? 0
        : swayEffect(exchange, target, margin, rollFeat(power, dice, attacker.throws.damage, attacker.style));
    const effect = oddsOfSteps([initiativeStep, strikeStep, effectStep], exchange).result;
    return {
      success: effect.chance((size) => size > 0),
      convince: effect.chance((size) => ["strong", "extreme", "compelled"].includes(swayResult(exchange, size))),
      backfire: effect.chance((size) => size < 0),
      effect,
    };
  });
}
