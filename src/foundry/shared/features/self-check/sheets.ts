import { isCarried } from "../../../../rules/core/index.ts";
import { documentsIn } from "../../documents/packs.ts";
import type { ActorOrItem } from "../../documents/stored.ts";
import { modelOf } from "../../documents/write.ts";
import { activeRuleset } from "../../rulesets/active-ruleset.ts";
import { fault, makeActor, marked, ownPacks, until, type Scenario } from "./bench.ts";

async function withSheet(document: ActorOrItem, use: (element: HTMLElement) => Promise<unknown>): Promise<void> {
  const sheet: unknown = document.sheet;
  const notDrawn = fault("notDrawn", { type: document.type });
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) throw notDrawn;
  try {
    await sheet.render({ force: true });
    if (!sheet.rendered || !sheet.element.querySelector(".xrpg-panel")) throw notDrawn;
    await use(sheet.element);
  } finally {
    await sheet.close({ animate: false });
  }
}

function showEachTab(document: ActorOrItem): Promise<void> {
  return withSheet(document, async (element) => {
    const tabs = [...element.querySelectorAll<HTMLElement>(".xrpg-tabs [data-tab]")].map(({ dataset }) => dataset.tab);
    for (const tab of tabs) {
      element.querySelector<HTMLElement>(`.xrpg-tabs [data-tab="${tab}"]`)?.click();
      const failure = fault("notDrawn", { type: `${document.type} › ${tab}` });
      await until(() => element.querySelector(`[data-key="tab-${tab}"]`), failure);
    }
  });
}

async function drop(item: Item.Implementation, actor: Actor.Implementation): Promise<void> {
  await withSheet(actor, async (element) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
    const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    element.querySelector(".xrpg-body")?.dispatchEvent(event);
    await until(() => actor.items.getName(item.name), fault("notDropped", { type: actor.type }));
  });
}

export const packs: Scenario = {
  name: "packs",
  steps: () => ({
    async load() {
      if (!ownPacks().length) throw fault("noPacks");
      for (const pack of ownPacks()) {
        const { length } = await pack.getDocuments();
        const expected = (await pack.getIndex()).size;
        if (!length || length !== expected) throw fault("pack", { pack: pack.collection, length, expected });
      }
    },
  }),
};

export const sheets: Scenario = {
  name: "sheets",
  steps() {
    const actors: Actor.Implementation[] = [];
    const items: Item.Implementation[] = [];
    return {
      async create() {
        for (const type of Object.keys(activeRuleset().actors)) actors.push(await makeActor(type));
        for (const type of Object.keys(activeRuleset().items)) {
          const item = await Item.create(marked({ type }));
          if (!item) throw fault("notCreated", { type });
          items.push(item);
        }
        // Each must have our data model.
        [...actors, ...items].forEach(modelOf);
      },
      async drop() {
        // Something to carry, since an ability may have a price to confirm.
        const item = (await documentsIn(ownPacks("Item"), Item.implementation)).find(isCarried);
        if (!item) throw fault("nothingToDrop");
        for (const actor of actors) await drop(item, actor);
      },
      async render() {
        for (const document of [...actors, ...items]) await showEachTab(document);
      },
    };
  },
};
