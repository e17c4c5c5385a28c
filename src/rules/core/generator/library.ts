import type { PlainDocument } from "../plain-document.ts";
import { Refusal } from "../refusal.ts";
import type { Stored } from "../transfer/schema.ts";

/** The items that recipes draw on. Of several with one key, the first counts. */
export class Library {
  readonly #types = new Map<string, Map<string, PlainDocument>>();

  constructor(entries: readonly Stored[]) {
    for (const { name, type, img, system } of entries) {
      const known = this.#types.get(type) ?? new Map<string, PlainDocument>();
      const key = String(system.key ?? "");
      if (key && !known.has(key)) known.set(key, { id: `${type}.${key}`, name, type, img: img ?? "", system });
      this.#types.set(type, known);
    }
  }

  /** By key, so that the order of the packs does not change what a seed gives. */
  all<System>(type: string): PlainDocument<System>[] {
    const items = [...(this.#types.get(type)?.values() ?? [])];
    return items.sort((a, b) => (a.id < b.id ? -1 : 1)) as PlainDocument<System>[];
  }

  /** The item with this key, of the first of the types that has one. */
  get<System>(key: string, ...types: string[]): PlainDocument<System> {
    const found = types.map((type) => this.#types.get(type)?.get(key)).find(Boolean);
    if (!found) throw new Refusal("XRPG.Generator.missing", { key });
    return found as PlainDocument<System>;
  }
}
