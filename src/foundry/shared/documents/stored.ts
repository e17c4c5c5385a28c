import { valueAt, type PlainActor, type PlainDocument } from "../../../rules/core/index.ts";
import type { Problem } from "../../../rules/core/ledger.ts";
import { SYSTEM_ID } from "../adapter/system.ts";
import { t } from "../adapter/text.ts";

export type ActorOrItem = Actor.Implementation | Item.Implementation;

export const DRAFT_PATH = `flags.${SYSTEM_ID}.draft`;

/** Options for a write that has been checked as part of a whole, and that no ledger should check or log again. */
export const SETTLED: object = { xrpgSettled: true };

export function isSettled(options: object): boolean {
  return "xrpgSettled" in options;
}

/** A document as the rules read it, from its stored data, which no effect changes. */
export function storedDocument<System>({ id, name, type, img, _source }: ActorOrItem): PlainDocument<System> {
  return { id: id ?? "", name, type, img: img ?? "", system: _source.system as System };
}

export function storedBuild<System>(actor: Actor.Implementation): PlainActor<System> {
  return { ...storedDocument<System>(actor), items: actor.items.map((item) => storedDocument(item)) };
}

export function hasDraft(actor: Actor.Implementation): boolean {
  return Boolean(valueAt(actor, DRAFT_PATH));
}

export function problemText({ key, data, labels = {} }: Problem): string {
  return t(key, { ...data, ...Object.fromEntries(Object.entries(labels).map(([name, label]) => [name, t(label)])) });
}

/** What Foundry makes a new item from. */
export function creationData({ id: _, system, ...item }: PlainDocument): Item.CreateData {
  return { ...item, system: Object.assign({}, system) };
}
