import { choice } from "../../../rules/core/index.ts";
import { activeRuleset } from "../active-ruleset.ts";
import { featuresOf, type NextStep } from "../ruleset.ts";
import { defineSetting } from "../settings.ts";

/** A choice of game may need a reload, after which the next steps are offered. */
export const welcomeStage = defineSetting("welcome", choice("", ["new", "chosen", "done"]), { hidden: true });

export function nextSteps(): NextStep[] {
  return featuresOf(activeRuleset()).flatMap((feature) => feature.nextSteps ?? []);
}
