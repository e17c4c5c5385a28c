import { STEPS } from "./steps.ts";

export type System = Record<string, unknown>;

/** Whose system data it is, such as an `Item` of the type `xrpgWeapon`. */
export interface Owner {
  documentName: string;
  type: string;
}

export interface Migration {
  /** The format that it makes from the one before. */
  format: number;
  /** Changes the data in place. A token holds only what differs from its actor, so any key may be absent. */
  upgrade(system: System, owner: Owner): void;
}

/** The format that this release stores, as each document's `system.schemaVersion`. */
export const FORMAT = STEPS.at(-1)?.format ?? 1;

/** The `schemaVersion` of a loaded document on which a step failed. Its stored data is whole; what is loaded is not. */
export const UNREADABLE = 0;

/** A copy of data in an older format, taken through each later step. */
export function upgraded(system: System, from: number, owner: Owner): System {
  const copy = structuredClone(system);
  for (const step of STEPS) if (step.format > from) step.upgrade(copy, owner);
  return copy;
}

/** A negative `schemaVersion` marks data that was upgraded as it loaded, and may still be stored in its old form. */
export function formatOf({ schemaVersion }: System): number {
  return Math.abs(Number(schemaVersion ?? FORMAT));
}

/**
 * Upgrades a document's data in place, before a schema drops the fields that it does not know.
 * A partial update has no `schemaVersion`, and so is left alone.
 */
export function upgradeOnLoad(system: System, ownerOf: () => Owner): void {
  const from = formatOf(system);
  if (!(from > UNREADABLE && from < FORMAT)) return;
  // Without the mark, a second try would succeed on what the schema left, and that would be saved.
  system.schemaVersion = UNREADABLE;
  const result = upgraded(system, from, ownerOf());
  for (const key of Object.keys(system)) Reflect.deleteProperty(system, key);
  Object.assign(system, result, { schemaVersion: -FORMAT });
}
