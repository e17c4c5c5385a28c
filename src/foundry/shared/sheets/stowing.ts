import { contentsOf, holderOf, isCarried, Refusal } from "../../../rules/core/index.ts";
import type { Carried } from "../../../rules/core/index.ts";

function carriedData({ system }: Item.Implementation): Partial<Carried> {
  return system as Partial<Carried>;
}

export function isContainer(item: Item.Implementation): boolean {
  return typeof carriedData(item).holds === "number";
}

/** The id of the container that a drop on this row goes into: the row's item, or what that is in. */
export function containerUnder(under?: Item.Implementation): string {
  if (!under || !isCarried(under)) return "";
  const holder = isContainer(under) ? under : under.actor?.items.get(holderOf(under));
  return holder && isContainer(holder) ? (holder.id ?? "") : "";
}

export function itemsWithin(item: Item.Implementation): Item.Implementation[] {
  return isContainer(item) ? contentsOf(item.id ?? "", item.actor?.items.contents.filter(isCarried) ?? []) : [];
}

/** The containers that an item could be moved into. */
export function containersFor(item: Item.Implementation, among = item.actor?.items.contents): Item.Implementation[] {
  const barred = [item, ...itemsWithin(item)].map(({ id }) => id).concat(carriedData(item).inside ?? "");
  return (among ?? []).filter((one) => isContainer(one) && !barred.includes(one.id));
}

/** Puts an owned item into a container, or with no id takes it out. A container that comes out is still carried. */
export async function stow(item: Item.Implementation, inside: string): Promise<unknown> {
  if (!isCarried(item) || holderOf(item) === inside) return undefined;
  if (inside === item.id || itemsWithin(item).some(({ id }) => id === inside)) {
    throw new Refusal("XRPG.Stow.loop", { name: item.name });
  }
  return item.update({ system: { inside, equipped: !inside && isContainer(item) } });
}

/** The data of a copy of an item for a new place, followed by copies of all that is in it. */
export function copiesOf(item: Item.Implementation, inside: string): Item.CreateData[] {
  const all = [item, ...itemsWithin(item)];
  const ids = new Map(all.map(({ id }) => [id, foundry.utils.randomID()]));
  return all.map((one) => {
    const data = one.pack ? game.items.fromCompendium(one) : one.toObject();
    const holder = one === item ? inside : ids.get(carriedData(one).inside ?? "");
    const place = isCarried(one) && { inside: holder, ...(holder && { equipped: false }) };
    return { ...data, _id: ids.get(one.id), system: { ...data.system, ...place } };
  });
}
