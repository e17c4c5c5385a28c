import { conform, Refusal, shapeAt, valueAt } from "../../../rules/core/index.ts";
import { deletion } from "../adapter/compat.ts";
import { REMOVED_ENTRIES, withoutRemovedEntries } from "./models/removed-entries.ts";
import { ShapedModel } from "./models/shaped-model.ts";
import { inTurn } from "./queue.ts";

/** What we need of a document to change it. */
export interface Writable {
  readonly uuid: string;
  readonly name?: string | null;
  readonly isOwner: boolean;
  readonly system: unknown;
  readonly flags: object;
  /** Whose item or combatant it is. */
  readonly actor?: { readonly uuid: string } | null;
  update(data: object): Promise<unknown>;
  testUserPermission(user: User.Implementation, level: "OWNER"): boolean;
}

export function modelOf({ system, name }: Writable): ShapedModel {
  if (system instanceof ShapedModel) return system;
  throw new Refusal("XRPG.Change.foreign", { name: name ?? "" });
}

/** The system data as stored, with no effect applied. Do not change it. */
export function sourceOf(document: Writable): object {
  return withoutRemovedEntries(modelOf(document)._source, document);
}

/** An update that a module vetoes, or that Foundry finds invalid, resolves like any other. */
export function requireSaved(isSaved: unknown): void {
  if (!isSaved) throw new Refusal("XRPG.Change.notSaved");
}

/** The base actor that an unlinked token has an entry from. The token stores only differences from it. */
export function inheritedFrom(document: unknown, path: string): { uuid: string } | undefined {
  const base = document instanceof Actor.implementation ? document.token?.baseActor : undefined;
  return base && valueAt(base._source.system, path) !== undefined ? base : undefined;
}

/**
 * The part of an update that makes a user's edit: one path of the system data, checked against its shape, and
 * whatever follows from it. `undefined` removes it. `asked` is the value before any limit cut it short.
 */
export function fieldUpdate(document: Writable, path: string, value: unknown, asked = value): Record<string, unknown> {
  const model = modelOf(document);
  const edits = Object.entries({ [path]: value, ...model.follows?.(path, asked) });
  return Object.assign({}, ...edits.map(([at, to]) => storingUpdate(document, at, model.stored(at, to))));
}

/** The part of an update that sets one path and no other, to a value that is already as it should be stored. */
export function storingUpdate(document: Writable, path: string, value: unknown): Record<string, unknown> {
  const model = modelOf(document);
  const shape = shapeAt(model.definition.shape, path);
  if (!shape) throw new Refusal("XRPG.Change.noField", { field: path });
  const stored = value === undefined ? value : conform(shape, value, path);
  const keys = path.split(".");
  const listEnd = keys.findIndex(
    (_, end) => shapeAt(model.definition.shape, keys.slice(0, end).join("."))?.kind === "list",
  );
  if (listEnd < 0) {
    const removed = `${REMOVED_ENTRIES}.${path}`;
    if (stored === undefined) return inheritedFrom(document, path) ? { [removed]: true } : deletion(`system.${path}`);
    return { [`system.${path}`]: stored, ...(valueAt(document, removed) === true && { [removed]: false }) };
  }

  // Foundry replaces a list whole, so an edit within one sends all of it.
  const listPath = keys.slice(0, listEnd).join(".");
  const copy = { list: structuredClone(valueAt(sourceOf(document), listPath)) };
  const parent = valueAt(copy, ["list", ...keys.slice(listEnd, -1)].join("."));
  const last = keys.at(-1) ?? "";
  if (Array.isArray(parent) && stored === undefined) parent.splice(Number(last), 1);
  else if (parent) Object.assign(parent, { [last]: stored });
  return { [`system.${listPath}`]: copy.list };
}

/** Sets one path of the system data, and whatever follows from it, in one write that waits its turn. */
export function writeField(document: Writable, path: string, value: unknown): Promise<unknown> {
  return inTurn(document, () => document.update(fieldUpdate(document, path, value)));
}
