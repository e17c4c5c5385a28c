import { signed, t } from "../../shared/adapter/text.ts";
import type { Panel } from "../../shared/sheets/panel.ts";
import { conditionName } from "../models/actors.ts";
import { livingModelOf, LIVING_TYPES } from "../models/prepared-actors.ts";

export const namedModifiersPanel: Panel<Actor.Implementation> = {
  on: LIVING_TYPES,
  place: "effects",
  order: 10,
  template: "xrpg/named-modifiers",
  context({ document, editable }) {
    const { conditions, overrides } = livingModelOf(document);
    const modifiers = Object.entries(conditions).filter(([, { kind }]) => kind === "modifier");
    return {
      rows: [
        ...modifiers.map(([key, one]) => ({
          path: `conditions.${key}`,
          name: conditionName(one),
          changes: one.grants.map(
            ({ stat, value, perRank }) => `${t(`XRPG.Stat.${stat}`)} ${signed(perRank ? value * one.rank : value)}`,
          ),
          lasts: one.once
            ? "once"
            : one.grants.some(({ when }) => when)
              ? "optional"
              : one.endsAt === null
                ? "standing"
                : "timed",
          removable: editable,
        })),
        ...Object.entries(overrides).map(([stat, { name, value }]) => ({
          path: `overrides.${stat}`,
          name,
          changes: [t("XRPG.Named.setTo", { stat: t(`XRPG.Stat.${stat}`), value })],
          lasts: "override",
          removable: editable && game.user.isGM,
        })),
      ].map((row) => ({ ...row, lasts: t(`XRPG.Named.Lasts.${row.lasts}`) })),
    };
  },
  actions: {
    async addNamedModifier({ document }) {
      const { NamedModifierWindow } = await import("../cards/feat/named-window.ts");
      await new NamedModifierWindow(document).render({ force: true });
    },
  },
};
