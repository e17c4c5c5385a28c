import { valueAt } from "../changes.ts";
import { conform } from "../conform.ts";
import { cellOf, guarded } from "./cells.ts";
import { checkRows, requireSubtype } from "./reading.ts";
import { fold, NAME, shortName, type Column, type Schema, type Stored, type Subtype } from "./schema.ts";
import { tableText } from "./table.ts";
import { isDefault } from "./values.ts";

interface Line {
  document: Stored;
  subtype: Subtype;
  owner: string;
}

/** Each actor is followed by its items, which name it; where two actors share a name, by its id. */
function linesOf(documents: readonly Stored[], schema: Schema): Line[] {
  const uses = new Map<string, number>();
  for (const { name } of documents) uses.set(name.toLowerCase(), (uses.get(name.toLowerCase()) ?? 0) + 1);
  const line = (document: Stored, owner = ""): Line => ({
    document,
    subtype: requireSubtype(schema, document.type),
    owner,
  });
  return documents.flatMap((document) => {
    const { name, _id = name, items = [] } = document;
    return [line(document), ...items.map((item) => line(item, uses.get(name.toLowerCase()) === 1 ? name : _id))];
  });
}

/** Numbers first; long text and pictures last. */
function weightOf({ shape, core }: Column): number {
  return core ? 2 : Number(shape.kind === "html");
}

function headingsFor(lines: Line[]): string[] {
  const used = new Set<Column>();
  for (const { document, subtype } of lines) {
    for (const column of subtype.columns) {
      if (!column.rare || !isDefault(column.shape, valueAt(document, column.path))) used.add(column);
    }
  }
  used.delete(NAME);
  return [...new Set([...used].sort((a, b) => weightOf(a) - weightOf(b)).map(({ name }) => name))];
}

/**
 * A short heading of one type may be the full heading of another: `size` and `body.size`. Both cells then reach one
 * field, so such a heading is written as its whole path.
 */
function unmistakable(heading: string, subtypes: Subtype[]): string {
  const meanings = subtypes.flatMap(({ headings }) => headings.get(fold(heading)) ?? []);
  return meanings.every(({ name }) => name === heading) ? heading : `system.${heading}`;
}

export function writeCsv(documents: readonly Stored[], schema: Schema, delimiter = ","): string {
  const lines = linesOf(documents, schema);
  checkRows(lines.length);
  const subtypes = [...new Set(lines.map(({ subtype }) => subtype))];
  const headings = headingsFor(lines).map((heading) => unmistakable(heading, subtypes));
  const columns = new Map(subtypes.map((one) => [one, headings.map((heading) => one.headings.get(fold(heading)))]));
  const hasActors = subtypes.some(({ kind }) => kind === "Actor");
  const rows = lines.map(({ document, subtype, owner }) => {
    const cells = (columns.get(subtype) ?? []).map((column) => {
      const value = column && valueAt(document, column.path);
      const cell = column ? cellOf(column, value) : "";
      return !cell || typeof value === "number" || typeof value === "boolean" ? cell : guarded(cell);
    });
    const identity = [document.name, document.type, ...(hasActors ? [owner] : [])];
    return [...identity.map(guarded), ...cells, guarded(document._id ?? "")];
  });
  return tableText([["name", "type", ...(hasActors ? ["owner"] : []), ...headings, "id"], ...rows], delimiter);
}

/** What a spreadsheet to fill in holds: an entry of defaults which, if it is an actor, owns a weapon. */
export function templateOf(subtype: Subtype, schema: Schema, nameFor: (type: string) => string): Stored[] {
  const example = ({ type, shape }: Subtype): Stored => ({ name: nameFor(type), type, system: conform(shape) });
  const weapon = subtype.kind === "Actor" && schema.get(subtype.type.replace(shortName(subtype.type), "Weapon"));
  return [{ ...example(subtype), ...(weapon && { items: [example(weapon)] }) }];
}
