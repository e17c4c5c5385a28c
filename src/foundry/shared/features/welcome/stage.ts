import { choice } from "../../../../rules/core/index.ts";
import { defineSetting } from "../../adapter/settings.ts";
import { activeRuleset } from "../../rulesets/active-ruleset.ts";
import { featuresOf, type NextStep } from "../../rulesets/ruleset.ts";

/** A choice of game may need a reload, after which the next steps are offered. */
export const welcomeStage = defineSetting("welcome", choice("", ["new", "chosen", "done"]), { hidden: true });

export function nextSteps(): NextStep[] {
  return featuresOf(activeRuleset()).flatMap((feature) => feature.nextSteps ?? []);
}
