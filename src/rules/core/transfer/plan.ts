import { valueAt } from "../changes.ts";
import { conform } from "../conform.ts";
import { match, type Match } from "./match.ts";
import { Reading, type Draft, type Remark } from "./reading.ts";
import type { Column, Kind, Stored, StoredEffect, Subtype } from "./schema.ts";
import { cleaned, isSame, setAt } from "./values.ts";

export interface Choices {
  /** An existing actor's wounds, and whatever else play has changed, stay as they are. */
  keepWounds: boolean;
  /** So do the items that it has and the file lacks. */
  keepGear: boolean;
}

/** A document's two states. Without `before` it is created; without `after`, deleted. */
export interface DocumentChange {
  kind: Kind;
  before?: Stored;
  after?: Stored;
}

export interface ImportPlan {
  steps: (DocumentChange & { after: Stored })[];
  problems: Remark[];
  /** What each choice decides: the top-level fields, and the names of items. */
  atStake: Record<keyof Choices, Set<string>>;
}

export interface World extends Partial<Choices> {
  Actor?: readonly Stored[];
  Item?: readonly Stored[];
  newId?: () => string;
}

function isInPlay({ inPlay = [] }: Subtype, { path, core }: Column): boolean {
  return !core && inPlay.includes(path.split(".")[1] ?? "");
}

/** Status icons follow from system data, so they are not compared or moved. */
export function ownEffects({ effects = [] }: { effects?: StoredEffect[] }): StoredEffect[] {
  return effects.filter(({ statuses }) => !statuses?.length);
}

class Planner {
  readonly atStake = { keepWounds: new Set<string>(), keepGear: new Set<string>() };

  constructor(private readonly world: World) {}

  #identity(id?: string): { _id?: string } {
    const _id = id ?? this.world.newId?.();
    return _id ? { _id } : {};
  }

  #setValues({ subtype, values, defaults = new Map() }: Draft, after: Stored, isNew: boolean): void {
    for (const [column, value] of isNew ? [...defaults, ...values] : values) {
      // Sanitising may respell markup that nobody has changed.
      const old = valueAt(after, column.path);
      if (isSame(old, value) || (!isNew && isSame(cleaned(column.shape, old), value))) continue;
      if (!isNew && subtype.kind === "Actor" && isInPlay(subtype, column)) {
        this.atStake.keepWounds.add(column.path.split(".")[1] ?? "");
        if (this.world.keepWounds ?? true) continue;
      }
      setAt(after, column.path, typeof value === "object" ? structuredClone(value) : value);
    }
  }

  #items({ items }: Draft, owned: Stored[]): Stored[] {
    const matches = match(items, owned);
    const matched = new Set(matches.map(({ before }) => before));
    const replaced = new Set(items.filter(({ subtype }) => subtype.single).map(({ subtype }) => subtype.type));
    const added = owned.filter((item) => !matched.has(item) && !replaced.has(item.type));
    for (const { name } of added) this.atStake.keepGear.add(name);
    const merged = matches.map((one) => this.merge(one));
    // A container that was matched by name has another id here than in the file.
    const ids = new Map<unknown, string | undefined>(items.map(({ id }, at) => [id, merged[at]?._id]));
    for (const { system } of merged) if (system.inside) system.inside = ids.get(system.inside) ?? system.inside;
    return [...merged, ...((this.world.keepGear ?? true) ? added : [])];
  }

  /** The file's effects replace their namesakes; the others stay. */
  #effects(draft: Draft, present: StoredEffect[]): StoredEffect[] {
    const others = new Set(present);
    const brought = ownEffects(draft).map((effect) => {
      const old = [...others].find(({ _id }) => _id === effect._id) ?? [...others].find((o) => o.name === effect.name);
      if (old) others.delete(old);
      return { ...old, ...effect, ...this.#identity(old?._id ?? effect._id) };
    });
    return [...others, ...brought];
  }

  merge({ draft, before, id }: Match): Stored {
    const { subtype, name, rest, effects } = draft;
    const after: Stored = before
      ? structuredClone(before)
      : { ...this.#identity(id), name, type: subtype.type, system: conform(subtype.shape), ...structuredClone(rest) };
    this.#setValues(draft, after, !before);
    if (subtype.kind === "Actor") after.items = this.#items(draft, after.items ?? []);
    if (effects) after.effects = before ? this.#effects(draft, after.effects ?? []) : effects;
    return after;
  }
}

/** What the world's documents will be once the drafts are in. Nothing that is passed in changes. */
export function planImport(drafts: readonly Draft[], world: World = {}): ImportPlan {
  const planner = new Planner(world);
  const checks = new Reading();
  const matches = new Map<Draft, Match>();
  for (const kind of ["Actor", "Item"] as const) {
    const own = drafts.filter(({ subtype }) => subtype.kind === kind);
    for (const one of match(own, world[kind] ?? [], checks)) matches.set(one.draft, one);
  }
  const steps = drafts.map((draft) => {
    const one = matches.get(draft) ?? { draft };
    return { kind: draft.subtype.kind, before: structuredClone(one.before), after: planner.merge(one) };
  });
  return { steps, problems: checks.problems, atStake: planner.atStake };
}
