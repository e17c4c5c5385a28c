import type { PlainDocument } from "../../core/index.ts";
import { itemsOf, type ActorData, type Proficiency } from "../data/index.ts";

export interface Lineage {
  item: PlainDocument<Proficiency>;
  /** The owned proficiencies that it narrows, broadest first. */
  broader: PlainDocument<Proficiency>[];
}

/** X-PROF: each owned proficiency with those that it nests in. A loop of parents ends where it began. */
export function lineagesOf(actorData: Pick<ActorData, "items">): Lineage[] {
  const owned = itemsOf(actorData, "xrpgProficiency");
  const byKey = new Map(owned.filter(({ system }) => system.key).map((item) => [item.system.key, item]));
  return owned.map((item) => {
    const chain = new Set([item]);
    for (const { system } of chain) {
      const parent = byKey.get(system.narrows);
      if (parent) chain.add(parent);
    }
    return { item, broader: [...chain].slice(1).reverse() };
  });
}

/** A sheet asks once for each ability, so the answer is kept for as long as the list of items is the same one. */
const indexes = new WeakMap<ActorData["items"], Map<string, PlainDocument<Proficiency>[]>>();

function indexOf(actorData: Pick<ActorData, "items">): Map<string, PlainDocument<Proficiency>[]> {
  const known = indexes.get(actorData.items);
  if (known) return known;
  const index = new Map<string, PlainDocument<Proficiency>[]>();
  for (const { item, broader } of lineagesOf(actorData)) {
    for (const covered of item.system.covers) {
      const subject = covered.toLowerCase();
      index.set(subject, [...(index.get(subject) ?? []), ...broader, item]);
    }
  }
  indexes.set(actorData.items, index);
  return index;
}

/** X-PROF: those that cover one of the keys or tags, and the broader ones that include them. */
export function proficienciesFor(
  actorData: Pick<ActorData, "items">,
  subjects: readonly string[],
): PlainDocument<Proficiency>[] {
  const index = indexOf(actorData);
  return [...new Set(subjects.flatMap((subject) => index.get(subject) ?? []))];
}

export type TrainedPart = "dexterity" | "skill" | "power";

/** X-PROF. Our ruling: the portion that can go to dexterity and power is half of the rank, rounded down. */
export function mostShared({ rank }: Proficiency): number {
  return Math.floor(rank / 2);
}

/** X-PROF: where its ranks go. */
export function bonusesOf(proficiency: Proficiency): Record<TrainedPart, number> {
  const { rank, shares } = proficiency;
  const dexterity = Math.min(shares.dexterity, mostShared(proficiency));
  const power = Math.min(shares.power, mostShared(proficiency) - dexterity);
  return { dexterity, skill: rank - dexterity - power, power };
}

const LEVELS = ["novice", "intermediate", "expert", "master", "legend"] as const;

/** X-PROF: the title that goes with a bonus, counted with the broader tiers. */
export function proficiencyLevel(bonus: number): (typeof LEVELS)[number] | undefined {
  return LEVELS[Math.min(LEVELS.length, bonus) - 1];
}
