import { valueAt } from "../../../../rules/core/index.ts";
import { SYSTEM_ID } from "../../adapter/system.ts";
import { activeRuleset, isInPlay } from "../../rulesets/active-ruleset.ts";
import { rulesets, type Feature } from "../../rulesets/ruleset.ts";
import { welcomeStage } from "./stage.ts";

/** Only the rows go: the packs stay as they are, so links into them still work. */
function hideOtherPacks(_: unknown, sidebar: HTMLElement): void {
  for (const row of sidebar.querySelectorAll<HTMLElement>("[data-pack]")) {
    const ruleset = valueAt(game.packs.get(row.dataset.pack ?? "")?.metadata, `flags.${SYSTEM_ID}.ruleset`);
    if (typeof ruleset !== "string" || isInPlay(ruleset)) continue;
    const folder = row.closest(".folder");
    row.remove();
    if (!folder?.querySelector("[data-pack]")) folder?.remove();
  }
}

export const welcome: Feature = {
  init: () => void Hooks.on("renderCompendiumDirectory", hideOtherPacks),
  ready() {
    const stage = welcomeStage.get();
    const isUntouched = !game.actors.size && activeRuleset() === rulesets()[0];
    const isDue = stage === "new" ? isUntouched : stage === "chosen";
    if (isDue && game.user.isGM) void import("./window.ts").then(({ greet }) => greet());
  },
};
