import { SYSTEM_ID } from "../../adapter/system.ts";
import type { Feature } from "../../rulesets/ruleset.ts";

/** A settings button must name a window's class at start-up, so this one stands in until it is pressed. */
class SelfCheckButton extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./window.ts")).openSelfCheck();
    return this;
  }
}

export const selfCheck: Feature = {
  init() {
    game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
      name: "XRPG.SelfCheck.title",
      label: "XRPG.SelfCheck.run",
      hint: "XRPG.SelfCheck.hint",
      icon: "fa-solid fa-stethoscope",
      type: SelfCheckButton,
      restricted: true,
    });
    Hooks.on("quenchReady", async (quench) => (await import("./quench.ts")).registerBatches(quench));
  },
};
