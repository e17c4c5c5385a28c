import type { Stored } from "../../../rules/core/transfer/schema.ts";

type AnyPack = foundry.documents.collections.CompendiumCollection.Any;

/** A compendium whose documents have system data. */
export type SystemPack = foundry.documents.collections.CompendiumCollection<"Actor" | "Item">;

export function isSystemPack(pack: AnyPack): pack is SystemPack {
  return pack.documentName === "Actor" || pack.documentName === "Item";
}

export type ClassOf<Held> = abstract new (...args: never[]) => Held;

/** What these compendia hold of one class of document. */
export async function documentsIn<Held>(packs: (AnyPack | undefined)[], Class: ClassOf<Held>): Promise<Held[]> {
  const all: unknown[] = (await Promise.all(packs.map((pack) => pack?.getDocuments()))).flat();
  return all.filter((one): one is Held => one instanceof Class);
}

export type IndexEntry = Stored & { uuid: string };

/** Foundry indexes any path, where the types allow only a document's own fields. */
interface Indexed {
  getIndex(options: object): Promise<{ contents: object[] }>;
}

/** The entries of a compendium's index, with these fields. */
export async function indexOf(pack: SystemPack & Indexed, fields: string[]): Promise<IndexEntry[]> {
  const { contents } = await pack.getIndex({ fields });
  return contents.filter((entry): entry is IndexEntry => "type" in entry);
}
