import { editsBetween, withEdits, type Edits } from "./ledger-edits.ts";
import type { PlainActor, PlainDocument } from "./plain-document.ts";

/** Only what differs from the actor, so whatever else happens to the actor meanwhile is kept. */
export interface Draft {
  edits: Edits;
  added: PlainDocument[];
  changed: Record<string, Edits>;
  removed: string[];
}

export const EMPTY_DRAFT: Draft = { edits: {}, added: [], changed: {}, removed: [] };

function documentEdits(before: PlainDocument, after: PlainDocument): Edits {
  const parts = (["name", "img", "system"] as const).map((key) => editsBetween(before[key], after[key], key));
  return Object.assign({}, ...parts);
}

export function draftBetween(base: PlainActor, build: PlainActor): Draft {
  const owned = new Map(base.items.map((item) => [item.id, item]));
  const draft: Draft = { edits: documentEdits(base, build), added: [], changed: {}, removed: [] };
  for (const item of build.items) {
    const old = owned.get(item.id);
    const edits = old ? documentEdits(old, item) : {};
    if (!old) draft.added.push(item);
    else if (Object.keys(edits).length > 0) draft.changed[item.id] = edits;
    owned.delete(item.id);
  }
  return { ...draft, removed: [...owned.keys()] };
}

/** The same whether none, some or all of the draft has already reached the actor. */
export function withDraft<Build extends PlainActor>(base: Build, { edits, added, changed, removed }: Draft): Build {
  const gone = new Set([...removed, ...added.map(({ id }) => id)]);
  const kept = base.items.filter(({ id }) => !gone.has(id)).map((item) => withEdits(item, changed[item.id]));
  return { ...withEdits(base, edits), items: [...kept, ...added] };
}
