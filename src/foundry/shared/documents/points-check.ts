import { conform, Refusal, valueAt, type PlainActor, type PlainDocument } from "../../../rules/core/index.ts";
import { attempt } from "../adapter/text.ts";
import { documentsIn } from "./packs.ts";
import { pointRulesOf, updated, withWrites, type ItemWrite } from "./points.ts";
import { itemModelOf } from "./shapes.ts";
import { problemText, storedBuild, storedDocument } from "./stored.ts";

type Priced = Pick<PlainDocument, "type" | "system">;

function textAt({ system }: Priced, paths: string[]): string {
  return JSON.stringify(paths.map((path) => valueAt(system, path)));
}

function priceOf(item: Priced): string {
  return textAt(item, pointRulesOf(item.type)?.prices[item.type] ?? []);
}

function partsOf(item: PlainDocument): Priced[] {
  return pointRulesOf(item.type)?.partsOf?.(item) ?? [];
}

/** Whether a GM has put this price on the same entry: in the world, on an actor or in a compendium. */
async function isListed(wanted: Priced): Promise<boolean> {
  const isSame = (one: Priced): boolean =>
    one.type === wanted.type && textAt(one, ["key"]) === textAt(wanted, ["key"]) && priceOf(one) === priceOf(wanted);
  const has = (items: Item.Implementation[]): boolean =>
    items.map((item) => storedDocument(item)).some((item) => [item, ...partsOf(item)].some(isSame));
  if (has([...game.items, ...game.actors.contents.flatMap(({ items }) => items.contents)])) return true;
  const packs = game.packs.filter(({ index }) => index.some((entry) => valueAt(entry, "type") === wanted.type));
  return has(await documentsIn(packs, Item.implementation));
}

/** A player's item keeps its price, or takes a listed one. A new item may also have the usual price of its kind. */
async function requireListed([item, changes]: ItemWrite, isNew: boolean): Promise<void> {
  const { type, name } = item;
  const refusal = new Refusal("XRPG.Change.leftToGM", { name });
  if (item.actor && pointRulesOf(type)?.granted?.includes(type)) throw refusal;
  if (!changes) return;
  const before = { ...storedDocument(item), ...(isNew && { system: conform(itemModelOf(type).shape) }) };
  const after = updated(item, changes);
  const kept = new Set(partsOf(before).map((part) => textAt(part, ["key"]) + priceOf(part)));
  const repriced = [
    ...(priceOf(after) === priceOf(before) ? [] : [after]),
    ...partsOf(after).filter((part) => !kept.has(textAt(part, ["key"]) + priceOf(part))),
  ];
  for (const one of repriced) if (!(await isListed(one))) throw refusal;
}

async function requireAffordable(before: PlainActor, after: PlainActor): Promise<void> {
  const problem = await pointRulesOf(before.type)?.barOf?.(before, after);
  if (problem) throw new Refusal("XRPG.Builder.barred", { reason: problemText(problem) });
}

async function passes(check: () => Promise<void>): Promise<boolean> {
  return (await attempt(() => check().then(() => true))) ?? false;
}

/** Items that are written together are paid for together, and all are refused or none. Tells the user why not. */
export function allowsItems(writes: ItemWrite[], isNew: boolean): Promise<boolean> {
  return passes(async () => {
    if (!game.user.isGM) for (const write of writes) await requireListed(write, isNew);
    const actor = writes[0]?.[0].actor;
    if (!actor || actor.pack) return;
    const before = storedBuild(actor);
    await requireAffordable(before, withWrites(before, writes));
  });
}

/** The same for an update of an actor. */
export function allowsUpdate(actor: Actor.Implementation, changes: object): Promise<boolean> {
  return passes(async () => {
    const rules = pointRulesOf(actor.type);
    if (!rules || actor.pack) return;
    const before = storedBuild(actor);
    const after = { ...before, ...updated(actor, changes) };
    const awardsOf = (one: PlainDocument): string => textAt(one, rules.awarded) + JSON.stringify(rules.awardsOf?.(one));
    if (!game.user.isGM && awardsOf(after) !== awardsOf(before))
      throw new Refusal("XRPG.Change.leftToGM", { name: actor.name });
    if (textAt(after, rules.bought) !== textAt(before, rules.bought)) await requireAffordable(before, after);
  });
}
