import { conform, shapeAt, valueAt } from "../../../rules/core/index.ts";
import { t } from "../adapter/text.ts";
import { startRoll } from "../cards/start-roll.ts";
import { BaseLivingModel } from "../documents/models/living-model.ts";
import { modelOf, sourceOf, writeField } from "../documents/write.ts";
import { confirm } from "../windows/confirm.ts";
import type { Panel } from "./panel.ts";

/** The `data-action` names that any panel's template may use. */
export const SHEET_ACTIONS: NonNullable<Panel["actions"]> = {
  /** With `data-roll`, a card's type, and `data-ref` unless it is in an item's row. */
  roll({ document, item, target, event }) {
    const { roll = "", ref = item?.id ?? "" } = target.dataset;
    return document instanceof Actor.implementation && startRoll(roll, document, ref, { event });
  },
  openItem: ({ item }) => item?.sheet?.render(true),
  /** With `data-type`. */
  findItem: async ({ document, target: { dataset } }) =>
    new (await import("./find-window.ts")).FindWindow(document, dataset.type ?? "").render({ force: true }),
  /** With `data-type`. */
  createItem({ document, target: { dataset } }) {
    const data = { type: dataset.type ?? "", name: t(`TYPES.Item.${dataset.type}`) };
    return (
      document instanceof Actor.implementation &&
      document.createEmbeddedDocuments("Item", [data], { renderSheet: true })
    );
  },
  async deleteItem({ item }) {
    if (item && (await confirm(t("XRPG.Sheet.delete"), t("XRPG.Sheet.deleteQuestion", { name: item.name })))) {
      await item.delete();
    }
  },
  /** With `data-kind`. */
  addCondition: ({ document: { system }, target }) =>
    system instanceof BaseLivingModel && system.addCondition(target.dataset.kind ?? ""),
  /** With `data-path`, a list within the system data. */
  addRow({ document, target: { dataset } }) {
    const { path = "" } = dataset;
    const shape = shapeAt(modelOf(document).definition.shape, path);
    const rows = valueAt(sourceOf(document), path);
    return (
      shape?.kind === "list" && Array.isArray(rows) && writeField(document, path, [...rows, conform(shape.element)])
    );
  },
  /** With `data-path`, a row of a list or a keyed entry. */
  removeEntry: ({ document, target }) => writeField(document, target.dataset.path ?? "", undefined),
};
