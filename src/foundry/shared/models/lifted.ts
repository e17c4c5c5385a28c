import { isRecord, valueAt, type Entry } from "../../../rules/core/index.ts";
import { SYSTEM_ID } from "../system.ts";

/**
 * An unlinked token cannot delete an entry that it has from its base actor. This flag mirrors the system data, and
 * holds `true` in the place of each entry that the token does without.
 */
export const LIFTED = `flags.${SYSTEM_ID}.lifted`;

function pruned(data: Entry, lifted: Entry): Entry {
  const kept = Object.entries(data).filter(([key]) => lifted[key] !== true);
  return Object.fromEntries(
    kept.map(([key, value]) => {
      const within = lifted[key];
      return [key, isRecord(value) && isRecord(within) ? pruned(value, within) : value];
    }),
  );
}

/** A document's system data less the entries that it does without. */
export function withoutLifted(system: object, document: unknown): object {
  const lifted = valueAt(document, LIFTED);
  return isRecord(lifted) ? pruned({ ...system }, lifted) : system;
}
