import { keysOf, type Change } from "../changes.ts";
import { isRecord } from "../conform.ts";

/** The fields of one document that steps can change, as they are stored. It is never changed in place. */
export type State = Readonly<Record<string, unknown>>;

/** What became of one field. With neither `to` nor `delta`, an entry was removed. */
export interface Write {
  path: string;
  /** What was there: kept for a removed entry, and for an edit by hand. */
  from?: unknown;
  to?: unknown;
  /** How far a number moved as users see it. A full track is stored as blank, so `to` alone does not tell. */
  delta?: number;
}

/** By target. */
export type Writes = Record<string, Write[]>;

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

function withValue(holder: unknown, [key = "", ...rest]: readonly string[], value: unknown): State {
  const { [key]: old, ...others } = isRecord(holder) ? holder : {};
  const inner = rest.length ? withValue(old, rest, value) : value;
  return inner === undefined ? others : { ...(isRecord(holder) && holder), [key]: inner };
}

export function written(state: State, writes: readonly Write[] = []): State {
  // A number within an entry that the same step then removed has no `to`.
  const stored = writes.filter(({ to, delta }) => to !== undefined || delta === undefined);
  return stored.reduce((before, { path, to }) => withValue(before, keysOf(path), to), state);
}

/** The writes that turn one state into another. */
export function differences(from: unknown, to: unknown, path = ""): Write[] {
  if (from === to) return [];
  if (!isRecord(from) || !isRecord(to)) return isSame(from, to) ? [] : [{ path, from, to }];
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    differences(from[key], to[key], path ? `${path}.${key}` : key),
  );
}

/** The writes that users would call changes: numbers that moved, and entries that came or went. */
export function asChanges(writes: Writes = {}): Change[] {
  return Object.entries(writes).flatMap(([target, own]) =>
    own.flatMap(({ path, from, to, delta }): Change[] => {
      if (delta !== undefined) return [{ target, path, delta }];
      if (isRecord(to)) return [{ target, path, add: to }];
      return isRecord(from) ? [{ target, path, remove: from }] : [];
    }),
  );
}
