/* global TextEncoder */
import { Refusal, type Wording } from "../refusal.ts";
import { findSubtype, gameOf, shortName } from "./schema.ts";
import type { Column, Schema, Stored, StoredEffect, Subtype } from "./schema.ts";

export const MAX_MEGABYTES = 20;
/** JSON spells out every field, so the same rows take far more room. */
export const MAX_JSON_MEGABYTES = 100;
export const MAX_ROWS = 20_000;
/** Reading stops here, since nobody mends more at a time. */
export const MAX_PROBLEMS = 100;
/** Far deeper than any document, and far less than would overflow the stack. */
const MAX_DEPTH = 100;

/** Where a remark applies: a row of a spreadsheet, a line of text or an entry in a list. */
export interface Place {
  row?: number;
  line?: number;
  entry?: string;
  column?: string;
}

/** Its key is a translation key. */
export interface Remark extends Place {
  key: string;
  data: Wording;
}

/** What a file says about one document. What it leaves out stays as it is, or gets its default. */
export interface Draft {
  place: Place;
  subtype: Subtype;
  id?: string;
  name: string;
  values: Map<Column, unknown>;
  /** What only a new document gets, such as the picture of the pack entry that a stat block names. */
  defaults?: Map<Column, unknown>;
  items: Draft[];
  effects?: StoredEffect[];
  /** Foundry's other fields, for a document that is new. */
  rest?: Record<string, unknown>;
}

/** The wording of a remark, as a refusal that can be thrown. */
export function refusal(name: string, data?: Wording): Refusal {
  return new Refusal(`XRPG.Transfer.Say.${name}`, data);
}

/** Enough of a user's text to find it by. */
export function excerpt(text: string): string {
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export class Reading {
  readonly drafts: Draft[] = [];
  /** While there is one, nothing is imported. */
  readonly problems: Remark[] = [];
  /** What was left out. */
  readonly notes: Remark[] = [];

  get isFull(): boolean {
    return this.problems.length >= MAX_PROBLEMS;
  }

  fault(place: Place, { key, data }: Refusal): void {
    if (!this.isFull) this.problems.push({ ...place, key, data });
  }

  note(place: Place, { key, data }: Refusal): void {
    this.notes.push({ ...place, key, data });
  }

  /** Turns a refusal into a problem at that place, so that one pass finds them all. */
  check<Result>(place: Place, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fault(place, error);
      return undefined;
    }
  }
}

export interface Context {
  schema: Schema;
  /** For what names no type of its own. */
  type?: string;
  /** The items that a stat block can name. */
  library?: readonly Stored[];
  /** The world's actors. A stat block that names no type has that of its namesake among them. */
  actors?: readonly Pick<Stored, "name" | "type">[];
}

/** A ruleset's own way of writing actors as text. */
export interface Notation {
  read(text: string, context: Context): Reading;
  write(actors: readonly Stored[], context: Context): string;
}

export function requireSubtype(schema: Schema, name: string): Subtype {
  const found = findSubtype(schema, name);
  if (found) return found;
  const types = [...schema.keys()];
  const limit = types.filter((type) => gameOf(type) === gameOf(types[0] ?? "")).map(shortName);
  throw refusal(name ? "unknownType" : "noType", { value: excerpt(name), limit: limit.join(", ") });
}

export function give(owner: Draft, item: Draft): void {
  const { kind, part, type, single } = item.subtype;
  const names = { item: item.name, owner: owner.name };
  if (owner.subtype.kind !== "Actor" || kind !== "Item" || part || gameOf(type) !== gameOf(owner.subtype.type)) {
    throw refusal("cannotOwn", names);
  }
  if (single && owner.items.some(({ subtype }) => subtype === item.subtype)) throw refusal("onlyOne", names);
  owner.items.push(item);
}

/** The largest limit holds until the format is known. */
export function checkSize(bytes: number, limit = MAX_JSON_MEGABYTES): void {
  if (bytes > limit * 2 ** 20) throw refusal("tooLarge", { limit: MAX_MEGABYTES, json: MAX_JSON_MEGABYTES });
}

/** Nothing is written that could not be read back. */
export function readable(text: string, limit = MAX_MEGABYTES): string {
  if (new TextEncoder().encode(text).length > limit * 2 ** 20) throw refusal("tooLargeToWrite", { limit });
  return text;
}

export function checkDepth(value: unknown, room = MAX_DEPTH): void {
  if (typeof value !== "object" || value === null) return;
  if (!room) throw refusal("tooDeep", { limit: MAX_DEPTH });
  for (const part of Array.isArray(value) ? value : Object.values(value)) checkDepth(part, room - 1);
}

export function checkRows(count: number): void {
  if (count > MAX_ROWS) throw refusal("tooLong", { limit: MAX_ROWS });
}

export function checkedId(id: string): string {
  if (!/^[a-zA-Z\d]{16}$/.test(id)) throw refusal("badId", { value: excerpt(id) });
  return id;
}

export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw refusal("notText");
  }
}

/** A remark as a sentence that starts with its place. */
export function worded(remark: Remark, say: (key: string, data: Wording) => string): string {
  const places = (["row", "line", "entry", "column"] as const).flatMap((part) =>
    remark[part] ? [say(`XRPG.Transfer.At.${part}`, { at: String(remark[part]) })] : [],
  );
  const message = say(remark.key, remark.data);
  return places.length ? `${places.join(" · ")}: ${message}` : message;
}
