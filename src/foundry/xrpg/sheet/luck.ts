import { total } from "../../../rules/core/index.ts";
import { t } from "../../shared/adapter/text.ts";
import type { Panel } from "../../shared/sheets/panel.ts";
import { livingModelOf, LIVING_TYPES } from "../models/prepared-actors.ts";

const SOURCES = ["luck", "fortune"] as const;

export const luckPanel: Panel = {
  on: LIVING_TYPES,
  place: "effects",
  order: 20,
  template: "xrpg/luck/panel",
  shown: ({ document }) => SOURCES.some((source) => total(livingModelOf(document).derived.stats[source])),
  context: ({ document }) => ({
    isGM: game.user.isGM,
    spent: Object.entries(livingModelOf(document).luckSpent).map(([key, { source, kind, at }]) => ({
      key,
      name: t(`XRPG.Luck.Spent.${kind}`, { source: t(`XRPG.Stat.${source}`) }),
      time: new Date(at).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" }),
    })),
  }),
};
