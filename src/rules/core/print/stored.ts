import { suppressesEffects } from "../containers.ts";
import type { PlainActor, PlainDocument } from "../plain-document.ts";
import { withEffects } from "../simulation/effects.ts";
import type { Stored } from "../transfer/schema.ts";

function plainDocumentOf({ _id, name, type, img, system }: Stored, at: number): PlainDocument {
  return { id: _id ?? `item${at}`, name, type, img: img ?? "", system };
}

/** Checked, stored data as the rules read it, with its Active Effects counted. */
export function actorFrom(stored: Stored): PlainActor {
  const { items = [], effects = [] } = stored;
  const transferred = items
    .flatMap((item) => (suppressesEffects(item) ? [] : (item.effects ?? [])))
    .filter((effect) => !("transfer" in effect) || effect.transfer);
  const system = withEffects(
    structuredClone(stored.system),
    [...effects, ...transferred].map((effect) => ({ ...effect })),
  );
  return { ...plainDocumentOf(stored, 0), system, items: items.map(plainDocumentOf) };
}
