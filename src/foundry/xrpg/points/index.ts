import type { Feature } from "../../shared/ruleset.ts";
import { allowsItems, guardPoints } from "./guard.ts";

export const points: Feature = {
  tools: [
    { label: "XRPG.Points.award", icon: "award", open: async () => (await import("./award.ts")).AwardWindow.open() },
    {
      label: "XRPG.Points.campaign",
      icon: "scale-balanced",
      open: async () => (await import("./campaign-window.ts")).CampaignWindow.open(),
    },
  ],
  allowsItems,
  init: guardPoints,
};
