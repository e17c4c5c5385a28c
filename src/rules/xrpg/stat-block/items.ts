import { conform, valueAt } from "../../core/index.ts";
import { readCell } from "../../core/transfer/cells.ts";
import { valuesOf } from "../../core/transfer/json.ts";
import { excerpt, refusal, type Draft, type Reading } from "../../core/transfer/reading.ts";
import { fold, NAME, type Column, type Stored, type Subtype } from "../../core/transfer/schema.ts";
import { isSame } from "../../core/transfer/values.ts";
import { fieldText, readFields } from "./fields.ts";
import { blocksIn, unquoted } from "./scan.ts";

/** Finds pack entries by key, or else by name. One that Babele has translated answers to its English name too. */
export class Library {
  readonly #entries = new Map<string, Stored>();

  constructor(entries: readonly Stored[] = []) {
    for (const entry of entries.toReversed()) {
      const original = valueAt(entry, "flags.babele.originalName");
      if (typeof original === "string") this.#entries.set(`${entry.type} ${fold(original)}`, entry);
    }
    for (const entry of entries.toReversed()) {
      this.#entries.set(`${entry.type} ${fold(entry.name)}`, entry);
      if (entry.system.key) this.#entries.set(`${entry.type}:${entry.system.key}`, entry);
    }
  }

  find({ type }: Subtype, name: string, key?: unknown): Stored | undefined {
    return this.#entries.get(`${type}:${key}`) ?? this.#entries.get(`${type} ${fold(name)}`);
  }
}

/** The numbers that may follow a name, last first: `Dagger x2`, `Climbing 3`. */
const SUFFIXES = [
  { heading: "quantity", mark: "x", pattern: /\s[x×] ?(\d+)$/i },
  { heading: "rank", mark: "", pattern: /\s([+\-−]?\d+(?:\.\d+)?)$/ },
];

/** Takes the numbers off the end of a name, unless they are part of a name in the packs, such as `Colt 45`. */
function splitName(text: string, subtype: Subtype, library: Library): { name: string; numbers: [Column, string][] } {
  const numbers: [Column, string][] = [];
  let name = text;
  for (const { heading, pattern } of SUFFIXES) {
    const [column, found] = [subtype.headings.get(heading), pattern.exec(name)];
    if (!column || !found || library.find(subtype, name)) continue;
    numbers.push([column, found[1] ?? ""]);
    name = name.slice(0, found.index).trim();
  }
  return { name: unquoted(name).trim(), numbers };
}

/** One item of a list. A name that is not in the packs needs braces, but for gear, which is often only a name. */
export function readItem(
  text: string,
  subtype: Subtype,
  { library, reading, line }: { library: Library; reading: Reading; line: number },
): Draft | undefined {
  const { blocks, after } = blocksIn(text);
  const [block] = blocks;
  const { name, numbers } = splitName(block?.before ?? after, subtype, library);
  if (!name || blocks.length > 1 || (block && after)) {
    reading.note({ line }, refusal("notUnderstood", { value: excerpt(text) }));
    return undefined;
  }
  const draft: Draft = { place: { line }, subtype, name, values: new Map(), items: [] };
  for (const [column, cell] of numbers) reading.check({ line }, () => draft.values.set(column, readCell(column, cell)));
  if (block) readFields(block.inside, draft, reading, line);
  const key = [...draft.values].find(([column]) => column.name === "key")?.[1];
  const entry = library.find(subtype, name, key);
  if (!entry && !block && subtype.type !== "xrpgGear") {
    reading.note({ line }, refusal("notInPacks", { value: excerpt(text) }));
    return undefined;
  }
  if (entry && key === undefined) draft.name = entry.name;
  const base = entry
    ? [...valuesOf(entry, subtype, reading, { line })].filter(([column]) => column.name !== "inside")
    : [];
  draft.defaults = new Map(base.filter(([column]) => !isStated(column)));
  draft.values = new Map([...base.filter(([column]) => isStated(column)), ...draft.values, [NAME, draft.name]]);
  return draft;
}

export function nameText(name: string): string {
  return /[,;:{}[\]"]|[^\S ]|^\W|\s[x×]? ?[+\-−]?[\d.]+$/i.test(name) ? JSON.stringify(name) : name;
}

/** A stat block holds what the rules use: no descriptions, pictures or packing. */
export function isStated({ core, shape, name }: Column): boolean {
  return !core && shape.kind !== "html" && name !== "inside";
}

/** An item's name, and how it differs from the pack entry that a reader would find. */
export function itemText(item: Stored, subtype: Subtype, library: Library): string {
  const entry = library.find(subtype, item.name, item.system.key);
  const base = { system: conform(subtype.shape, entry?.system) };
  const own = { system: conform(subtype.shape, item.system) };
  const isRenamed = entry && (entry.name !== item.name || library.find(subtype, item.name) !== entry);
  const differing = new Set(
    subtype.columns.filter((column) => {
      const differs = !isSame(valueAt(own, column.path), valueAt(base, column.path));
      return isStated(column) && (differs || (isRenamed && column.name === "key"));
    }),
  );
  const name = nameText(item.name);
  const numbers = SUFFIXES.toReversed().flatMap(({ heading, mark, pattern }) => {
    const column = subtype.headings.get(heading);
    const suffix = column && ` ${mark}${valueAt(own, column.path)}`;
    const isPlain = suffix && pattern.test(suffix) && !library.find(subtype, name + suffix);
    return isPlain && differing.delete(column) ? [suffix] : [];
  });
  const fields = [...differing].map((column) => fieldText(column, valueAt(own, column.path), subtype));
  const needsBraces = fields.length || (!entry && subtype.type !== "xrpgGear");
  return name + numbers.join("") + (needsBraces ? ` {${fields.join(", ")}}` : "");
}
