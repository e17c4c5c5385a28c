import { checkRows, excerpt, give, Reading, refusal, requireSubtype } from "../../core/transfer/reading.ts";
import type { Context, Draft } from "../../core/transfer/reading.ts";
import { findSubtype, fold, NAME, nameKey, type Subtype } from "../../core/transfer/schema.ts";
import { readFields } from "./fields.ts";
import { Library, readItem } from "./items.ts";
import { blocksIn, pieces, unquoted } from "./scan.ts";

const FIELD_LABELS = ["body", "speed", "speeds", "attributes"];
/** In a sentence, the name is the capitalised words before the brace, or else the last word. */
const NAME_IN_PROSE = /(?<!\S)(?:\p{Lu}[\p{L}'’-]*(?: (?:of |the )*\p{Lu}[\p{L}'’-]*)*|\S+)$/u;
const MAX_NAME = 200;

interface Labelled {
  label: string;
  text: string;
  line: number;
}

/** An actor's first line, and the labelled lines under it. */
interface Block {
  name: string;
  lines: Labelled[];
}

/** Anything but a quoted name or one block alone on its line is a sentence, as in the book's examples. */
function blocksOn(text: string, line: number, reading: Reading): Block[] {
  const { blocks, after } = blocksIn(text);
  const skip = (words: string): void => {
    if (/[\p{L}\d]/u.test(words)) reading.note({ line }, refusal("notUnderstood", { value: excerpt(words.trim()) }));
  };
  const isProse = blocks.length > 1 || /[\p{L}\d]/u.test(after);
  const found = blocks.map(({ before, inside }) => {
    const name = isProse ? (NAME_IN_PROSE.exec(before.slice(-MAX_NAME))?.[0] ?? "") : before;
    skip(before.slice(0, before.length - name.length));
    return { name: unquoted(name).trim(), lines: [{ label: "body", text: inside, line }] };
  });
  skip(after);
  return found;
}

function blocksOf(text: string, { schema }: Context, reading: Reading): Block[] {
  const blocks: Block[] = [];
  for (const piece of pieces(text, "\n")) {
    checkRows(reading.notes.length);
    const line = piece.line + 1;
    const [lead = "", label = ""] = /^(\p{L}{1,20}) ?:/u.exec(piece.text) ?? [];
    const isLabel = ["type", ...FIELD_LABELS].includes(fold(label)) || findSubtype(schema, label)?.kind === "Item";
    const current = blocks.at(-1);
    if (piece.open) reading.fault({ line }, refusal("unclosed"));
    else if (!isLabel) for (const block of blocksOn(piece.text, line, reading)) checkRows(blocks.push(block));
    else if (current) current.lines.push({ label: fold(label), text: piece.text.slice(lead.length).trim(), line });
    else reading.note({ line }, refusal("notUnderstood", { value: excerpt(piece.text) }));
  }
  return blocks;
}

function typesByName({ actors = [], schema }: Context): Map<string, Set<string>> {
  const types = new Map<string, Set<string>>();
  for (const { name, type } of actors) {
    if (schema.has(type)) types.set(nameKey(name), (types.get(nameKey(name)) ?? new Set<string>()).add(type));
  }
  return types;
}

/** As its `Type` line says; or else that of its namesake in the world; or else as chosen for the whole text. */
function actorType({ name, lines }: Block, { schema, type = "" }: Context, known: Map<string, Set<string>>): Subtype {
  const chosen = findSubtype(schema, type);
  const usual = chosen?.kind === "Actor" ? chosen.type : "xrpgCreature";
  const stated = lines.find(({ label }) => label === "type")?.text;
  const [namesake = usual, other] = known.get(nameKey(name)) ?? [];
  if (stated === undefined && other) throw refusal("twoTypes", { name: excerpt(name) });
  const subtype = requireSubtype(schema, stated ?? namesake);
  if (subtype.kind !== "Actor") throw refusal("notActor", { type: subtype.type });
  return subtype;
}

export function readBlocks(text: string, context: Context): Reading {
  const reading = new Reading();
  const library = new Library(context.library);
  const plainText = text.replace(/\r\n?/g, "\n").replace(/[^\S\n]/g, " ");
  const known = typesByName(context);
  let rows = 0;
  for (const block of blocksOf(plainText, context, reading)) {
    const { name, lines } = block;
    const place = { line: lines[0]?.line };
    const subtype = reading.check(place, () => actorType(block, context, known));
    if (!name) reading.fault(place, refusal("noName"));
    if (!subtype || !name) continue;
    const actor: Draft = { place, subtype, name, values: new Map([[NAME, name]]), items: [] };
    checkRows(++rows);
    for (const { label, text: list, line } of lines.filter((one) => one.label !== "type")) {
      const itemType = FIELD_LABELS.includes(label) ? undefined : findSubtype(context.schema, label);
      if (!itemType) readFields(list, actor, reading, line);
      for (const piece of itemType ? pieces(list, ",;").filter((one) => one.text) : []) {
        checkRows(++rows);
        const item = itemType && readItem(piece.text, itemType, { library, reading, line });
        if (item) reading.check({ line }, () => give(actor, item));
      }
    }
    reading.drafts.push(actor);
  }
  return reading;
}
