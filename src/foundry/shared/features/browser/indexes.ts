import { conform } from "../../../../rules/core/index.ts";
import type { Kind, Stored } from "../../../../rules/core/transfer/schema.ts";
import { SearchIndex } from "../../../../rules/core/transfer/search.ts";
import { byName, t } from "../../adapter/text.ts";
import { indexOf, type IndexEntry, type SystemPack } from "../../documents/packs.ts";
import { observable, openPacks, worldSchema } from "../transfer/sources.ts";

export const WORLD = "world";

export interface Listed extends Pick<Stored, "name" | "type" | "img" | "system"> {
  uuid: string;
  kind: Kind;
  source: string;
  sourceName: string;
}

/** Each pack's, and the world's by kind, until something in it changes. */
const searchIndexes = new Map<string, Promise<SearchIndex<Listed>>>();

function searchIndexOf(entries: IndexEntry[], source: string, sourceName: string): SearchIndex<Listed> {
  const schema = worldSchema();
  const defaults = new Map([...schema].map(([type, { shape }]) => [type, conform(shape)]));
  const listed = entries.flatMap(({ uuid, name, type, img, system }) => {
    const kind = schema.get(type)?.kind;
    // An index holds stored data, which lacks the fields that are newer than its entry.
    return kind
      ? [{ uuid, name, type, img, kind, source, sourceName, system: { ...defaults.get(type), ...system } }]
      : [];
  });
  return new SearchIndex(listed.sort(byName), schema);
}

/** Only the index is fetched: no descriptions, no actors' items, and no documents are built. */
async function packIndex(pack: SystemPack): Promise<SearchIndex<Listed>> {
  const fields = [...worldSchema().values()]
    .filter(({ kind }) => kind === pack.documentName)
    .flatMap(({ shape }) => Object.entries(shape.fields))
    .flatMap(([key, { kind }]) => (kind === "html" || key === "bonuses" ? [] : `system.${key}`));
  return searchIndexOf(await indexOf(pack, [...new Set(fields)]), pack.collection, pack.title);
}

async function worldIndex(kind: Kind): Promise<SearchIndex<Listed>> {
  const entries = observable(kind).map(({ _source, uuid }) => ({ ..._source, uuid }));
  return searchIndexOf(entries, WORLD, t("XRPG.Browser.world"));
}

function cached(id: string, load: () => Promise<SearchIndex<Listed>>): Promise<SearchIndex<Listed>> {
  const searchIndex = searchIndexes.get(id) ?? load();
  searchIndexes.set(id, searchIndex);
  searchIndex.catch(() => searchIndexes.delete(id));
  return searchIndex;
}

/** All that this user may see just now. */
export function openIndexes(): Promise<SearchIndex<Listed>[]> {
  return Promise.all([
    ...openPacks().map((pack) => cached(pack.collection, () => packIndex(pack))),
    ...(["Item", "Actor"] as const).map((kind) => cached(kind, () => worldIndex(kind))),
  ]);
}

/** Forgets an index when one of its documents changes, and then calls back. */
export function watchIndexes(changed: () => void): void {
  for (const kind of ["Item", "Actor"] as const) {
    for (const action of ["create", "update", "delete"] as const) {
      Hooks.on(`${action}${kind}`, ({ pack, parent }: { pack: string | null; parent: unknown }) => {
        if (!parent && searchIndexes.delete(pack ?? kind)) changed();
      });
    }
  }
}
