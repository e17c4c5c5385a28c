import { conform, valueAt } from "../../core/index.ts";
import { readable, refusal, requireSubtype, type Context } from "../../core/transfer/reading.ts";
import { gameOf, lastWord, shortName, type Schema, type Stored, type Subtype } from "../../core/transfer/schema.ts";
import { isDefault } from "../../core/transfer/values.ts";
import { fieldText } from "./fields.ts";
import { isStated, itemText, Library, nameText } from "./items.ts";

function labelOf({ type }: Subtype): string {
  const name = shortName(type);
  return ["Race", "Armour", "Gear"].includes(name) ? name : `${name.replace(/y$/, "ie")}s`;
}

function blockOf(actor: Stored, schema: Schema, library: Library): string {
  const subtype = requireSubtype(schema, actor.type);
  if (subtype.kind !== "Actor" || gameOf(actor.type) !== "xrpg") throw refusal("notActor", { type: actor.type });
  const data = { system: conform(subtype.shape, actor.system) };
  const isAttribute = (name: string): boolean => name.startsWith("attributes.");
  const attributes = subtype.columns
    .filter(({ name }) => isAttribute(name))
    .map((column) => `${lastWord(column).toUpperCase()} ${valueAt(data, column.path)}`);
  const body = subtype.columns
    .filter((column) => isStated(column) && !isAttribute(column.name))
    .filter(({ shape, path }) => !isDefault(shape, valueAt(data, path)))
    .map((column) => fieldText(column, valueAt(data, column.path), subtype));
  const items = actor.items ?? [];
  const lists = [...new Set(items.map(({ type }) => requireSubtype(schema, type)))].map((kind) => {
    const own = items.filter(({ type }) => type === kind.type);
    return `${labelOf(kind)}: ${own.map((item) => itemText(item, kind, library)).join(", ")}`;
  });
  return [
    `${nameText(actor.name)} {${attributes.join(", ")}}`,
    `Type: ${shortName(actor.type)}`,
    ...(body.length ? [`Body: ${body.join(", ")}`] : []),
    ...lists,
  ].join("\n");
}

export function writeBlocks(actors: readonly Stored[], { schema, library }: Context): string {
  const entries = new Library(library);
  return readable(actors.map((actor) => `${blockOf(actor, schema, entries)}\n`).join("\n"));
}
