import { Refusal, total, type Carried, type PlainDocument } from "../../core/index.ts";
import { itemsOf, type ActorData, type Weapon } from "../data/index.ts";
import type { Defender, PreparedActor } from "../fighter.ts";

const HANDS = 2;

export function isReady({ system }: PlainDocument<Carried & { dropped?: number }>): boolean {
  return system.equipped && system.quantity > (system.dropped ?? 0);
}

export function isShield({ tags }: Weapon): boolean {
  return tags.some((tag) => tag.toLowerCase() === "shield");
}

/** Refuses a weapon if all that there are of it lie on the ground. */
export function requireInHand({ name, system: { dropped, quantity } }: PlainDocument<Weapon>): void {
  if (dropped > 0 && dropped >= quantity) throw new Refusal("XRPG.Combat.Refused.dropped", { name });
}

/** X-WEAPON. Our ruling: a ready shield takes one hand. Gives those that leave too few for a weapon, or none. */
function shieldsInTheWay({ actorData, derived }: PreparedActor, weapon: Weapon): PlainDocument<Carried>[] {
  if (weapon.kind === "natural" || weapon.hands === 0 || isShield(weapon)) return [];
  const shields = [
    ...itemsOf(actorData, "xrpgWeapon").filter(({ system }) => isShield(system) && system.hands > 0),
    ...itemsOf(actorData, "xrpgArmour").filter(({ system }) => system.coverage === "shield"),
  ].filter(isReady);
  return weapon.hands + shields.length > HANDS + total(derived.stats.limbs) ? shields : [];
}

export function requireHands(prepared: PreparedActor, { name, system }: PlainDocument<Weapon>): void {
  const shields = shieldsInTheWay(prepared, system);
  const [first] = shields;
  if (!first) return;
  throw new Refusal("XRPG.Combat.Refused.hands", { name, shield: first.name, hands: system.hands + shields.length });
}

/** The weapons that are ready, and that there are hands for. */
export function wieldedBy(prepared: PreparedActor): PlainDocument<Weapon>[] {
  const ready = itemsOf(prepared.actorData, "xrpgWeapon").filter(isReady);
  return ready.filter(({ system }) => !shieldsInTheWay(prepared, system).length);
}

export function readyShields(actorData: ActorData): PlainDocument<Weapon>[] {
  return itemsOf(actorData, "xrpgWeapon").filter((weapon) => isReady(weapon) && isShield(weapon.system));
}

/** X-FEINT. Our ruling: a guard cancel goes for the deadliest weapon. The grip is half of PP, +1 in two hands. */
export function disarmableOf(prepared: PreparedActor): Defender["disarmable"] {
  const pp = total(prepared.derived.stats.pp);
  const harm = ({ system: { ownPenetration, ownPower, power, chop, thrust } }: PlainDocument<Weapon>): number =>
    ownPenetration ?? (ownPower ?? pp) + power + Math.max(chop, thrust);
  const [weapon]: (PlainDocument<Weapon> & { uuid?: string })[] = wieldedBy(prepared)
    .filter(({ system }) => system.kind !== "natural" && system.hands > 0 && !isShield(system))
    .sort((a, b) => harm(b) - harm(a));
  return weapon && { uuid: weapon.uuid ?? weapon.id, grip: Math.max(0, pp / 2) + Number(weapon.system.hands > 1) };
}

export function disarms({ disarmable }: Defender, effect: number): boolean {
  return disarmable !== undefined && effect > disarmable.grip;
}
