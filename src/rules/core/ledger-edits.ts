import { isRecord } from "./conform.ts";
import type { PlainActor, PlainDocument } from "./plain-document.ts";

/** A copy of data with one path set. What lies off the path is shared, so trying a purchase is cheap. */
export function withValue<Value>(data: Value, path: string, value: unknown): Value {
  const [key = "", ...rest] = path.split(".");
  const copy = (Array.isArray(data) ? [...data] : { ...data }) as Record<string, unknown>;
  copy[key] = rest.length > 0 ? withValue(copy[key], rest.join("."), value) : value;
  return copy as Value;
}

/** `path` is within the system data. */
export function withField<Owner extends PlainDocument>(owner: Owner, path: string, value: unknown): Owner {
  return withValue(owner, `system.${path}`, value);
}

/** Adds an item, or replaces the one with its id. */
export function withItem<Build extends PlainActor>(build: Build, item: PlainDocument): Build {
  const isOwned = build.items.some(({ id }) => id === item.id);
  const items = isOwned ? build.items.map((one) => (one.id === item.id ? item : one)) : [...build.items, item];
  return { ...build, items };
}

export function withoutItem<Build extends PlainActor>(build: Build, id: string): Build {
  return { ...build, items: build.items.filter((item) => item.id !== id) };
}

/** New values by path, such as `name` or `system.rank`. */
export type Edits = Record<string, unknown>;

/** Where entries come or go, the whole set of them is one edit. */
export function editsBetween(before: unknown, after: unknown, path: string): Edits {
  if (before === after) return {};
  if (isRecord(before) && isRecord(after)) {
    const keys = Object.keys(after);
    if (keys.length === Object.keys(before).length && keys.every((key) => key in before))
      return Object.assign({}, ...keys.map((key) => editsBetween(before[key], after[key], `${path}.${key}`)));
  }
  return JSON.stringify(before) === JSON.stringify(after) ? {} : { [path]: after };
}

export function withEdits<Value>(data: Value, edits: Edits = {}): Value {
  return Object.entries(edits).reduce((edited, [path, value]) => withValue(edited, path, value), data);
}
