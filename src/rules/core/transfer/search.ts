import MiniSearch, { type SearchOptions } from "minisearch";
import { valueAt } from "../changes.ts";
import { fold, plain, type Schema, type Stored } from "./schema.ts";

type Findable = Pick<Stored, "name" | "type" | "system">;

const MAX_QUERY = 100;
const AS_TYPED: SearchOptions = { prefix: true, combineWith: "AND" };
/** Two swapped letters are two edits. */
const WITH_TYPOS: SearchOptions = { ...AS_TYPED, fuzzy: ({ length }) => (length > 4 ? 2 : Number(length > 2)) };

function wordsIn(text: string): string[] {
  return plain(text).match(/[\p{L}\d]+/gu) ?? [];
}

/** A set of entries that can be searched by name and tags. It is indexed on its first search. */
export class SearchIndex<Entry extends Findable> {
  #index?: MiniSearch;

  constructor(
    readonly entries: readonly Entry[],
    private readonly schema: Schema,
  ) {}

  #built(): MiniSearch {
    const index = new MiniSearch({ fields: ["words"], tokenize: wordsIn });
    const lists = new Map(
      [...this.schema].map(([type, { columns }]) => [
        type,
        columns.filter(({ shape }) => shape.kind === "list" && shape.element.kind === "text"),
      ]),
    );
    this.entries.forEach((entry, id) => {
      const tags = (lists.get(entry.type) ?? []).flatMap(({ path }) => valueAt(entry, path) ?? []);
      // The name is there unbroken too, so that "longsword" finds "Long Sword".
      index.add({ id, words: [entry.name, fold(entry.name), ...tags].join(" ") });
    });
    return index;
  }

  find(query: string, options: SearchOptions): { entry: Entry; score: number }[] {
    this.#index ??= this.#built();
    return this.#index.search(query, options).flatMap(({ id, score }) => {
      const entry = this.entries[id];
      return entry ? [{ entry, score }] : [];
    });
  }
}

/** The best matches first. Typos are forgiven only when nothing that is `wanted` matches as typed. */
export function search<Entry extends Findable>(
  searchIndexes: readonly SearchIndex<Entry>[],
  typed: string,
  wanted: (entry: Entry) => boolean = () => true,
): Entry[] {
  const query = typed.slice(0, MAX_QUERY);
  const whole = fold(query);
  if (!whole) return searchIndexes.flatMap(({ entries }) => entries.filter(wanted));
  const find = (options: SearchOptions): { entry: Entry; score: number }[] =>
    searchIndexes.flatMap((searchIndex) => searchIndex.find(query, options)).filter(({ entry }) => wanted(entry));
  const exact = find(AS_TYPED);
  const ranked = (exact.length ? exact : find(WITH_TYPOS)).map(({ entry, score }) => {
    const name = fold(entry.name);
    return { entry, score, rank: Number(name === whole) + Number(name.includes(whole)) };
  });
  return ranked.sort((a, b) => b.rank - a.rank || b.score - a.score).map(({ entry }) => entry);
}
