import { conform, isRecord } from "../conform.ts";
import { suppressesEffects } from "../containers.ts";
import type { PlainActor, PlainDocument, Shapes } from "../plain-document.ts";
import { Refusal } from "../refusal.ts";
import { withEffects } from "./effects.ts";
import type { FightModel } from "./model.ts";

/** A document, or its stored data. */
export interface Source {
  name?: unknown;
  type?: unknown;
  img?: unknown;
  system?: unknown;
}

function fits({ type }: Source, shapes: Shapes): boolean {
  return typeof type === "string" && Object.hasOwn(shapes, type);
}

export function canFight(model: FightModel, actor: Source): boolean {
  return fits(actor, model.actors);
}

function plainDocumentOf(source: Source, shapes: Shapes, id: string, owner = ""): PlainDocument {
  const [name, type, img] = [String(source.name ?? ""), String(source.type), String(source.img ?? "")];
  const shape = shapes[type];
  if (!shape || !fits(source, shapes)) throw new Refusal("XRPG.Simulator.otherGame", { name });
  return { id, name, type, img, system: conform(shape, source.system, `${owner}${name}: system`) };
}

/** A checked, plain copy of an actor whose effects are already counted. Other games' items are left out. */
export function snapshotOf(model: FightModel, actor: Source, items: readonly Source[]): PlainActor {
  const plainDocument = plainDocumentOf(actor, model.actors, "actor");
  const owned = items.filter((item) => fits(item, model.items));
  return {
    ...plainDocument,
    items: owned.map((item, at) => plainDocumentOf(item, model.items, `item${at}`, `${plainDocument.name}, `)),
  };
}

/** An actor from a pack or from Foundry's "Export Data", with its Active Effects counted. */
export function readActor(model: FightModel, data: unknown): PlainActor {
  if (!isRecord(data) || !isRecord(data.system) || typeof data.name !== "string" || typeof data.type !== "string") {
    throw new Refusal("XRPG.Simulator.notAnActor");
  }
  const records = (owner: Record<string, unknown>, key: string): Record<string, unknown>[] => {
    const found = owner[key] ?? [];
    if (Array.isArray(found) && found.every(isRecord)) return found;
    throw new Refusal("XRPG.Invalid.list", { field: `${String(owner.name)}: ${key}` });
  };
  const items = records(data, "items");
  const transferred = items
    .flatMap((item) => (suppressesEffects(item) ? [] : records(item, "effects")))
    .filter(({ transfer }) => transfer !== false);
  const { system } = plainDocumentOf(data, model.actors, "actor");
  return snapshotOf(
    model,
    { ...data, system: withEffects(system, [...records(data, "effects"), ...transferred]) },
    items,
  );
}
