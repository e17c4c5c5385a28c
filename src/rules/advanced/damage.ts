import { conform, total, type Change } from "../core/index.ts";
import { countShape, type Settings } from "./data.ts";
import { LEAST_CAPACITY, type PreparedActor } from "./derived-data.ts";

const DAMAGE_PER_SCAR = 15;

/** Changes to numbers, by path, leaving out those that stay the same. */
export function deltas(target: string, byPath: Record<string, number>): Change[] {
  return Object.entries(byPath).flatMap(([path, delta]) => (delta ? [{ target, path, delta }] : []));
}

/** A-SCAR, A-ZERO: capacity lost to a running total of damage, and to a fall to 0. */
export function capacityLoss(health: number, runningDamage: number, falls: boolean): number {
  return Math.floor(runningDamage / DAMAGE_PER_SCAR) * (health < 9 ? 3 : health > 12 ? 1 : 2) + (falls ? 3 : 0);
}

/** All that a wound or an illness does. */
export function damageChanges(
  { who, actorData, derived }: PreparedActor,
  damage: number,
  { options }: Settings,
): Change[] {
  const { value, max } = derived.health;
  const left = Math.max(0, value - conform(countShape, damage, "damage"));
  if (!options.lastingDamage) return deltas(who.uuid, { "health.value": left - value });
  const before = actorData.system.scars.damage;
  const loss = capacityLoss(total(derived.stats.health), before + damage, value > 0 && !left);
  const lost = Math.min(loss, max - LEAST_CAPACITY);
  return deltas(who.uuid, {
    "health.value": Math.min(left, max - lost) - value,
    "scars.lost": lost,
    "scars.damage": ((before + damage) % DAMAGE_PER_SCAR) - before,
  });
}

export function healingChanges({ who, derived: { health } }: PreparedActor, points: number): Change[] {
  return deltas(who.uuid, {
    "health.value": Math.min(conform(countShape, points, "points"), health.max - health.value),
  });
}
