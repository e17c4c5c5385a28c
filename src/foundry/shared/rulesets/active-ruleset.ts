import type { ChoiceShape } from "../../../rules/core/index.ts";
import { defineSetting } from "../adapter/settings.ts";
import { addOns, rulesets, type Ruleset } from "./ruleset.ts";

/** Rulesets are installed after this module loads, so the options are read late. The first is the default. */
const installedIds: ChoiceShape = {
  kind: "choice",
  labels: "XRPG.Ruleset",
  get options() {
    return rulesets().map(({ id }) => id);
  },
  get initial() {
    return rulesets()[0]?.id ?? "";
  },
};

export const chosenRuleset = defineSetting("ruleset", installedIds, { requiresReload: true });

let active: Ruleset | undefined;

/** The game that this world plays. A new choice takes effect on the next load. */
export function activeRuleset(): Ruleset {
  active ??= rulesets().find(({ id }) => id === chosenRuleset.get());
  if (!active) throw new Error("No ruleset is installed.");
  return active;
}

/** Whether an id names this world's ruleset, or an add-on that is switched on over it. */
export function isInPlay(id: string): boolean {
  return id === activeRuleset().id || addOns().some((addOn) => addOn.id === id && addOn.enabled.get());
}
