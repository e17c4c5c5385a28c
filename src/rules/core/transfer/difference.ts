import { valueAt } from "../changes.ts";
import { ownEffects, type DocumentChange } from "./plan.ts";
import type { Column, Schema, Stored, StoredEffect } from "./schema.ts";
import { isSame, setAt } from "./values.ts";

interface Members<Member> {
  added: Member[];
  removed: Member[];
}

/** How one state of a document differs from another. A changed effect is both removed and added. */
export interface Difference {
  after: Stored;
  fields: { column: Column; from: unknown; to: unknown }[];
  items: Members<Stored> & { changed: Difference[] };
  effects: Members<StoredEffect>;
}

export function isEmpty({ fields, items, effects }: Difference): boolean {
  return [fields, ...Object.values(items), ...Object.values(effects)].every(({ length }) => !length);
}

function byId<Member extends { _id?: string }>(members: Member[] = []): Map<string | undefined, Member> {
  return new Map(members.map((member) => [member._id, member]));
}

function unlike(effects: StoredEffect[], others: StoredEffect[]): StoredEffect[] {
  const known = byId(others);
  return effects.filter((effect) => !isSame({ ...effect, _stats: 0 }, { ...known.get(effect._id), _stats: 0 }));
}

export function differenceOf(before: Stored, after: Stored, schema: Schema): Difference {
  const fields = (schema.get(after.type)?.columns ?? []).flatMap((column) => {
    const [from, to] = [valueAt(before, column.path), valueAt(after, column.path)];
    return isSame(from, to) ? [] : [{ column, from, to }];
  });
  const [had, has] = [byId(before.items), byId(after.items)];
  const changed = [...has.values()].flatMap((item) => {
    const old = had.get(item._id);
    return old ? [differenceOf(old, item, schema)] : [];
  });
  const items = {
    added: [...has.values()].filter(({ _id }) => !had.has(_id)),
    removed: [...had.values()].filter(({ _id }) => !has.has(_id)),
    changed: changed.filter((difference) => !isEmpty(difference)),
  };
  const [old, fresh] = [ownEffects(before), ownEffects(after)];
  return { after, fields, items, effects: { added: unlike(fresh, old), removed: unlike(old, fresh) } };
}

function restored<Member extends { _id?: string }>(now: Member[] = [], { added, removed }: Members<Member>): Member[] {
  const gone = byId(added);
  const left = now.filter(({ _id }) => !gone.has(_id));
  const present = byId(left);
  return [...left, ...removed.filter(({ _id }) => !present.has(_id))];
}

/** Takes a difference back out of a document, but for the fields that have changed again since. */
function reverted(now: Stored, { fields, items, effects }: Difference): Stored {
  const result = structuredClone(now);
  for (const { column, from, to } of fields) {
    if (isSame(valueAt(now, column.path), to)) setAt(result, column.path, from);
  }
  const changed = new Map(items.changed.map((difference) => [difference.after._id, difference]));
  result.items &&= restored(result.items, items).map((item) => {
    const difference = changed.get(item._id);
    return difference ? reverted(item, difference) : item;
  });
  result.effects &&= restored(result.effects, effects);
  return result;
}

/** The step that undoes one which has landed. A new document that has been edited since is spared. */
export function undoing(
  { kind, before, after }: DocumentChange,
  now: Stored | undefined,
  schema: Schema,
): DocumentChange | undefined {
  if (!now || !after) return undefined;
  if (before) return { kind, before: now, after: reverted(now, differenceOf(before, after, schema)) };
  return { kind, before: now, after: isEmpty(differenceOf(after, now, schema)) ? undefined : now };
}
