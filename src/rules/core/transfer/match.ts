import { refusal, type Draft, type Reading } from "./reading.ts";
import { nameKey, type Stored } from "./schema.ts";

const keyOf = (type: string, name: string): string => `${type} ${nameKey(name)}`;
const draftKey = ({ subtype, name }: Draft): string => keyOf(subtype.type, name);

export interface Match {
  draft: Draft;
  before?: Stored;
  /** The id that it may keep, if it is new. */
  id?: string;
}

/** A row that was copied to make a variant has its original's id. The one whose name is stored under it keeps it. */
function idHolders(drafts: readonly Draft[], byId: Map<string | undefined, Stored>): Map<string | undefined, Draft> {
  const holders = new Map<string | undefined, Draft>();
  for (const draft of drafts.filter(({ id }) => id)) {
    const [holder, stored] = [holders.get(draft.id), byId.get(draft.id)?.name];
    if (!holder || (draft.name === stored && holder.name !== stored)) holders.set(draft.id, draft);
  }
  return holders;
}

/**
 * Pairs drafts with what exists: by id, and failing that by type and name. An actor's namesake items pair in order;
 * with `strict`, namesakes that cannot be told apart are problems.
 */
export function match(drafts: readonly Draft[], existing: readonly Stored[], strict?: Reading): Match[] {
  const byId = new Map(existing.map((stored) => [stored._id, stored]));
  const holders = idHolders(drafts, byId);
  const free = new Map<string, Stored[]>();
  for (const stored of existing.toReversed()) {
    if (holders.get(stored._id)?.subtype.type === stored.type) continue;
    const key = keyOf(stored.type, stored.name);
    if (!free.get(key)?.push(stored)) free.set(key, [stored]);
  }
  const named = new Set(drafts.filter((draft) => holders.get(draft.id) === draft).map(draftKey));
  return drafts.map((draft): Match => {
    const id = holders.get(draft.id) === draft ? draft.id : undefined;
    const stored = id ? byId.get(id) : undefined;
    if (stored?.type === draft.subtype.type) return { draft, before: stored };
    const { name, place } = draft;
    const namesakes = free.get(draftKey(draft)) ?? [];
    if (stored) strict?.fault(place, refusal("otherType", { name: stored.name, type: stored.type }));
    else if (!id && named.has(draftKey(draft))) strict?.fault(place, refusal("twice", { name }));
    else if (!id && namesakes.length > 1) strict?.fault(place, refusal("namesakes", { name }));
    named.add(draftKey(draft));
    return { draft, before: strict && namesakes.length > 1 ? undefined : namesakes.pop(), id: stored ? undefined : id };
  });
}
