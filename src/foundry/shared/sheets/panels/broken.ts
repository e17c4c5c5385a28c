import { conform, Refusal } from "../../../../rules/core/index.ts";
import { t } from "../../adapter/text.ts";
import { rulesetOf } from "../../rulesets/ruleset.ts";
import { confirm } from "../../windows/confirm.ts";
import type { Panel } from "../panel.ts";

function problemWith(type: string, system: unknown): string {
  const shape = rulesetOf(type)?.items[type]?.shape;
  try {
    if (shape) conform(shape, system);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return t(error.key, error.data);
  }
  return t("XRPG.Sheet.unreadable");
}

/** Foundry leaves an item whose data it cannot read out of the actor's items, but keeps it in the source. */
export const brokenPanel: Panel<Actor.Implementation> = {
  on: "Actor",
  place: "side",
  order: -50,
  template: "shared/broken",
  shown: ({ document }) => document._source.items.length > document.items.size,
  context: ({ document }) => ({
    items: document._source.items
      .filter(({ _id }) => !document.items.has(_id ?? ""))
      .map(({ _id, name, type, system }) => ({ id: _id, name, problem: problemWith(type, system) })),
  }),
  actions: {
    async deleteBroken({ document, target: { dataset } }) {
      const { id = "", name = "" } = dataset;
      const isSure = await confirm(t("XRPG.Sheet.delete"), t("XRPG.Sheet.deleteQuestion", { name }));
      if (isSure) await document.deleteEmbeddedDocuments("Item", [id]);
    },
  },
};
