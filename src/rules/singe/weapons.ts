import { conform, total, type PlainDocument } from "../core/index.ts";
import { itemsOf, weaponShape, type ActorData, type Weapon } from "./data/index.ts";
import type { DerivedData } from "./derived-data.ts";

export const UNARMED = "unarmed";
const LONGEST_RANGES = 3;

/** What an actor can attack with: what it has ready, and always its bare hands, under the name given. */
export function armsOf(actorData: ActorData, hands = { name: "", img: "" }): PlainDocument<Weapon>[] {
  const ready = itemsOf(actorData, "singeWeapon").filter(({ system }) => system.equipped && system.quantity > 0);
  if (ready.some(({ system }) => system.key === UNARMED)) return ready;
  const system = conform(weaponShape, { key: UNARMED, specialty: "unarmed-combat" });
  return [...ready, { id: UNARMED, type: "singeWeapon", ...hands, system }];
}

/** In metres. The longest range is ours. */
export function rangesOf(weapon: Weapon, { stats }: DerivedData): Record<"range" | "minRange" | "maxRange", number> {
  const range = weapon.range ?? total(stats.range);
  return { range, minRange: weapon.minRange, maxRange: weapon.maxRange ?? LONGEST_RANGES * range };
}

/** A translation key for what a weapon with no figure of its own deals. */
export function dieDamageOf({ key }: Pick<Weapon, "key">): string {
  return `XRPG.Singe.Sheet.${key === UNARMED ? "byHalfDie" : "byDie"}`;
}
