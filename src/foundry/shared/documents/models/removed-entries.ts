import { isRecord, valueAt, type Entry } from "../../../../rules/core/index.ts";
import { SYSTEM_ID } from "../../adapter/system.ts";

/**
 * An unlinked token cannot delete an entry that it has from its base actor. This flag mirrors the system data, and
 * holds `true` in the place of each entry that the token does without.
 */
export const REMOVED_ENTRIES = `flags.${SYSTEM_ID}.lifted`;

function pruned(data: Entry, removed: Entry): Entry {
  const kept = Object.entries(data).filter(([key]) => removed[key] !== true);
  return Object.fromEntries(
    kept.map(([key, value]) => {
      const within = removed[key];
      return [key, isRecord(value) && isRecord(within) ? pruned(value, within) : value];
    }),
  );
}

/** A document's system data less the entries that it does without. */
export function withoutRemovedEntries(system: object, document: unknown): object {
  const removed = valueAt(document, REMOVED_ENTRIES);
  return isRecord(removed) ? pruned({ ...system }, removed) : system;
}
