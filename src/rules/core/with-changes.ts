import { keysOf, applyChanges, valueAt, type Change, type Entry } from "./changes.ts";

function withValue(data: unknown, [key, ...deeper]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const copy = { ...(data as Entry) };
  copy[key] = withValue(copy[key], deeper, value);
  if (copy[key] === undefined) Reflect.deleteProperty(copy, key);
  return copy;
}

/** A copy of plain system data with changes made. It shares what they leave alone, and skips numbers that it lacks. */
export function withChanges<System extends object>(system: System, changes: readonly Change[]): System {
  const { writes } = applyChanges({ read: (path) => valueAt(system, path), limits: () => ({}) }, changes);
  let changed: unknown = system;
  for (const [path, value] of writes) changed = withValue(changed, keysOf(path), value);
  return changed as System;
}
