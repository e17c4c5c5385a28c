import { valueAt } from "../../rules/core/index.ts";
import type { Feature } from "../shared/rulesets/ruleset.ts";
import { redrawCards } from "../shared/setup/message.ts";
import { IteEventRoll } from "./cards/event-card.ts";
import { withNotches } from "./cards/notch.ts";
import { withIte } from "./models.ts";
import { enabled } from "./settings.ts";

export const ite: Feature = {
  addOn: { id: "ite", enabled, extendActor: withIte, extendCard: withNotches },
  rolls: [IteEventRoll],
  panels: () => import("./sheet/panels.ts"),
  tools: [
    {
      label: "XRPG.Ruleset.ite",
      icon: "clover",
      open: async () => (await import("./tools/director-window.ts")).openDirector(),
    },
  ],
  ready() {
    // A hero can spend on cards in which they take no part.
    Hooks.on("updateActor", (_, changed) => {
      if (valueAt(changed, "system.ite")) redrawCards(({ card }) => Boolean(card.shiftable));
    });
  },
};
