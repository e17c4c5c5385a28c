import { Refusal, valueAt, type ActorEntity, type Entity } from "../../../rules/core/index.ts";
import { withItem, withoutItem } from "../../../rules/core/ledger-edits.ts";
import { isLeftToGM } from "../documents/points.ts";
import { controlFor, fieldLabel, readControl } from "../sheets/controls.ts";
import { byName, t } from "../text.ts";
import type { Block } from "./builder.ts";
import { copyOf, matching, MAX_OFFERS, offersOf, type Offer } from "./catalogue.ts";
import type { Desk } from "./desk.ts";
import { fieldShape, itemModelOf, withChecked } from "./shapes.ts";
import { Stepper } from "./stepper.ts";

/** Items that go into an owned item, such as modifiers. */
export interface Parts<ItemSystem> {
  /** A translation key for their plural. */
  label: string;
  types: string[];
  fits(part: Entity, host: Entity<ItemSystem>): boolean;
  of(host: Entity<ItemSystem>): { id: string; name: string }[];
  add(host: Entity<ItemSystem>, part: Entity): Entity<ItemSystem>;
  remove(host: Entity<ItemSystem>, id: string): Entity<ItemSystem>;
}

export interface Picker<System, ItemSystem> {
  types: string[];
  /** Narrows both what is offered and what is listed as chosen. */
  only?(item: Entity<ItemSystem>): boolean;
  /** The name of the filter that it comes under. */
  group?(item: Entity<ItemSystem>): string;
  /** A few words under a chosen item's name. */
  note?(item: Entity<ItemSystem>, build: ActorEntity<System>): string;
  /** The path of the number that a chosen item is raised by, if it has one. */
  rank?(item: Entity<ItemSystem>): string | undefined;
  /** Paths of more fields to fill in on a chosen item. */
  fields?(item: Entity<ItemSystem>): string[];
  /** Whether it can be taken more than once. */
  repeats?(item: Entity<ItemSystem>): boolean;
  parts?: Parts<ItemSystem>;
  /** For a pick that brings or takes other items. `offers` are all of the picker's; copy one with `copyOf`. */
  add?(build: ActorEntity<System>, item: Entity<ItemSystem>, offers: Entity<ItemSystem>[]): ActorEntity<System>;
  remove?(build: ActorEntity<System>, item: Entity<ItemSystem>): ActorEntity<System>;
}

const kindOf = ({ type, name }: Entity): string => `${type}/${name}`;

/** What has been chosen, beside a catalogue to search. Where an actor has one at most, a pick replaces the last. */
export function picker<System, ItemSystem>(spec: Picker<System, ItemSystem>): Block<System> {
  type Owned = Entity<ItemSystem>;
  const { parts } = spec;
  const isListed = (item: Entity): item is Owned =>
    spec.types.includes(item.type) && (spec.only?.(item as Owned) ?? true);
  const chosen = ({ build }: Desk<System>): Owned[] => build.items.filter(isListed);
  const hostOf = (desk: Desk<System>): Owned | undefined => chosen(desk).find(({ id }) => id === desk.browsing.host);
  const without = ({ build }: Desk<System>, item: Owned): ActorEntity<System> =>
    spec.remove?.(build, item) ?? withoutItem(build, item.id);

  function owned(desk: Desk<System>, id?: string): Owned {
    const item = chosen(desk).find((one) => one.id === id);
    if (!item) throw new Refusal("XRPG.Roll.noItem", { name: desk.build.name });
    return item;
  }

  function stepperOf(desk: Desk<System>, item: Owned): Stepper<System, Owned> | undefined {
    const path = spec.rank?.(item);
    return path ? new Stepper(desk, item, path, item.name, (changed) => withItem(desk.build, changed)) : undefined;
  }

  async function offered(desk: Desk<System>): Promise<Offer<ItemSystem>[]> {
    const host = hostOf(desk);
    const offers = await offersOf<ItemSystem>(host && parts ? parts.types : spec.types, desk.browsing);
    return offers.filter(({ item }) => (host ? parts?.fits(item, host) : isListed(item)));
  }

  function adding(desk: Desk<System>, item: Owned, offers: Owned[]): ActorEntity<System> {
    const host = hostOf(desk);
    if (host && parts) return withItem(desk.build, parts.add(host, item));
    const rival = itemModelOf(item.type).traits.single && chosen(desk).find(({ type }) => type === item.type);
    const build = rival ? without(desk, rival) : desk.build;
    return spec.add?.(build, copyOf(item), offers) ?? withItem(build, copyOf(item));
  }

  function chosenRow(desk: Desk<System>, item: Owned): object {
    const controlAt = (path: string): object => ({
      ...controlFor(fieldShape(item, path), path, valueAt(item.system, path), item.type),
      disabled: isLeftToGM(item.type, path),
    });
    return {
      ...item,
      note: spec.note?.(item, desk.build),
      stepper: stepperOf(desk, item)?.view(),
      controls: spec.fields?.(item).map(controlAt),
      parts: parts?.of(item),
      isHost: item.id === desk.browsing.host,
    };
  }

  async function catalogue(desk: Desk<System>): Promise<object> {
    const { query, group } = desk.browsing;
    const host = hostOf(desk);
    const offers = await offered(desk);
    const items = offers.map(({ item }) => item);
    const groupOf = (item: Owned): string => (host ? "" : (spec.group?.(item) ?? ""));
    const names = [...new Set(items.map(groupOf))].sort();
    const found = matching(offers, query).filter(({ item }) => !names.includes(group) || groupOf(item) === group);
    const taken = new Set(chosen(desk).map(kindOf));
    return {
      query,
      heading: host && parts && t("XRPG.Builder.partsFor", { parts: t(parts.label), name: host.name }),
      groups: names.length > 1 && names.map((name) => ({ name, on: name === group })),
      more: Math.max(0, found.length - MAX_OFFERS),
      offers: found.slice(0, MAX_OFFERS).map(({ uuid, item, text }) => {
        const isTaken = taken.has(kindOf(item)) && !spec.repeats?.(item);
        const quote = isTaken ? {} : desk.quote(() => adding(desk, item, items));
        return { uuid, name: item.name, img: item.img, text, isTaken, ...quote };
      }),
    };
  }

  return {
    template: "shared/builder/picker",
    context: async (desk) => ({
      partsLabel: parts && t(parts.label),
      chosen: chosen(desk)
        .sort(byName)
        .map((item) => chosenRow(desk, item)),
      catalogue: await catalogue(desk),
    }),
    actions: {
      async add(desk, { uuid }) {
        const offers = await offered(desk);
        const item = offers.find((offer) => offer.uuid === uuid)?.item;
        // On a slow link, the button is still there to be pressed again.
        if (!item || (chosen(desk).map(kindOf).includes(kindOf(item)) && !spec.repeats?.(item))) return;
        await desk.take(
          adding(
            desk,
            item,
            offers.map((offer) => offer.item),
          ),
        );
      },
      remove: (desk, { id }) => desk.take(without(desk, owned(desk, id))),
      step: (desk, { id, by }) => stepperOf(desk, owned(desk, id))?.step(Number(by)),
      removePart: (desk, { id, part = "" }) =>
        parts && desk.take(withItem(desk.build, parts.remove(owned(desk, id), part))),
      showParts: ({ browsing }, { id = "" }) =>
        Object.assign(browsing, { host: browsing.host === id ? "" : id, query: "" }),
      filter: ({ browsing }, { group = "" }) => (browsing.group = browsing.group === group ? "" : group),
      async read(_, { uuid = "" }) {
        const item = await fromUuid(uuid);
        return item instanceof Item.implementation && item.sheet?.render(true);
      },
    },
    changed(desk, control) {
      const item = owned(desk, control.closest<HTMLElement>("[data-id]")?.dataset.id);
      const { name: path } = control;
      if (path === spec.rank?.(item)) return stepperOf(desk, item)?.type(control);
      const label = fieldLabel(path, item.type);
      const value = readControl(fieldShape(item, path), control, label);
      return desk.take(withItem(desk.build, withChecked(item, path, value, label)));
    },
  };
}
