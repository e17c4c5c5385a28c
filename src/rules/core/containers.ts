import type { Carried, PlainDocument } from "./plain-document.ts";
import { tidy } from "./rating.ts";

export type CarriedItem = PlainDocument<Carried>;

/** An item with all that is in it. */
export interface Packed<Item> {
  item: Item;
  contents: Packed<Item>[];
  /** Of the contents alone, in kilograms. */
  filled: number;
  /** Of the whole stack with its contents. */
  kilograms: number;
}

export function isCarried<Item extends { system: unknown }>(item: Item): item is Item & CarriedItem {
  return typeof (item.system as Partial<Carried>).quantity === "number";
}

/** Whether an item's Active Effects are idle: it is gear that is stowed or used up. */
export function suppressesEffects({ system }: { system?: unknown }): boolean {
  const { equipped, quantity } = (system ?? {}) as Partial<Carried>;
  return equipped === false || quantity === 0;
}

/** The id of what an item is in. One that is ready is out, and goes back when it is stowed. */
export function holderOf({ system }: CarriedItem): string {
  return system.equipped ? "" : system.inside;
}

/** Items by what they are in, in the given order. Those in a lost container or a loop come out, so none is hidden. */
export function packed<Item extends CarriedItem>(
  items: readonly Item[],
  weightOf: (item: Item) => number = ({ system }) => system.weight,
): Packed<Item>[] {
  const within = new Map<string, Item[]>();
  for (const { id, system } of items) if (system.holds !== null) within.set(id, []);
  const loose: Item[] = [];
  for (const item of items) (within.get(holderOf(item)) ?? loose).push(item);
  const placed = new Set<Item>();
  const place = (item: Item): Packed<Item>[] => {
    if (placed.has(item)) return [];
    placed.add(item);
    const contents = within.get(item.id)?.flatMap(place) ?? [];
    const filled = weightOfAll(contents);
    return [{ item, contents, filled, kilograms: tidy(filled + weightOf(item) * item.system.quantity) }];
  };
  return [...loose, ...items].flatMap(place);
}

export function weightOfAll(stacks: readonly Packed<unknown>[]): number {
  return tidy(stacks.reduce((sum, { kilograms }) => sum + kilograms, 0));
}

/** An outermost container that is not ready has been set down, with all that is in it. */
export function isBorne({ item: { system } }: Packed<CarriedItem>): boolean {
  return system.holds === null || system.equipped;
}

/** Everything within an item, however deep, with each container before its contents. */
export function contentsOf<Item extends CarriedItem>(id: string, items: readonly Item[]): Item[] {
  const found: Item[] = [];
  const visit = ({ item, contents }: Packed<Item>, isWithin: boolean): void => {
    if (isWithin) found.push(item);
    for (const inner of contents) visit(inner, isWithin || item.id === id);
  };
  for (const stack of packed(items)) visit(stack, false);
  return found;
}
