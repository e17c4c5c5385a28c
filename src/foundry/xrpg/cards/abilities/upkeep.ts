import { Refusal, valueAt, type Entry } from "../../../../rules/core/index.ts";
import { ITEM_SHAPES, refreshed } from "../../../../rules/xrpg/index.ts";
import { notify, t } from "../../../shared/adapter/text.ts";
import { modelOf, type Writable } from "../../../shared/documents/write.ts";
import type { Panel } from "../../../shared/sheets/panel.ts";
import { confirm } from "../../../shared/windows/confirm.ts";
import { packOf } from "./packs.ts";

/** The entry that an item was copied from, or else ours. Its key must match: a variant's source is its base form. */
async function entryOf(item: Item.Implementation): Promise<Writable> {
  const key = valueAt(item.system, "key");
  const matches = (one: unknown): one is Writable =>
    one instanceof Item && one.type === item.type && valueAt(one.system, "key") === key;
  const { compendiumSource } = item._stats;
  const source: unknown = compendiumSource && (await fromUuid(compendiumSource));
  if (matches(source)) return source;
  const ours: unknown[] = (await packOf(item.type)?.getDocuments()) ?? [];
  const entry = ours.find(matches);
  if (!entry) throw new Refusal("XRPG.Ability.Refused.noEntry", { name: item.name });
  return entry;
}

export const refreshPanel: Panel<Item.Implementation> = {
  on: Object.keys(ITEM_SHAPES),
  place: "main",
  order: 90,
  template: "xrpg/abilities/refresh",
  shown: ({ document, edit }) =>
    edit && !document.pack && Boolean(document._stats.compendiumSource ?? valueAt(document.system, "key")),
  context: () => ({}),
  actions: {
    async refreshItem({ document }) {
      const entry = await entryOf(document);
      const { name } = document;
      if (!(await confirm(t("XRPG.Ability.refresh"), t("XRPG.Ability.refreshQuestion", { name })))) return;
      const [owned, fresh] = [document, entry].map((item) => modelOf(item).toObject()) as [Entry, Entry];
      await document.update({ system: refreshed(owned, fresh) });
      notify("info", "XRPG.Ability.refreshed", { name });
    },
  },
};
