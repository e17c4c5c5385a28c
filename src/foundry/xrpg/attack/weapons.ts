import { Refusal, type Entity } from "../../../rules/core/index.ts";
import { itemsOf, magazineOf, requireInHand, UNARMED } from "../../../rules/xrpg/index.ts";
import type { AttackFacts, Being, Figure, Weapon } from "../../../rules/xrpg/index.ts";
import { actorAt } from "../../shared/participants.ts";
import { icon } from "../../shared/system.ts";
import { t } from "../../shared/text.ts";
import { figureOf } from "../figures.ts";

export function bareHands(): Entity<Weapon> {
  return { id: UNARMED.key, type: "xrpgWeapon", name: t("XRPG.Attack.unarmed"), img: icon("fist"), system: UNARMED };
}

export function weaponOf(being: Being, ref: string): Entity<Weapon> {
  const weapon = ref === UNARMED.key ? bareHands() : itemsOf(being, "xrpgWeapon").find(({ id }) => id === ref);
  if (!weapon) throw new Refusal("XRPG.Roll.noItem", { name: being.name });
  if (weapon.system.quantity === 0) throw new Refusal("XRPG.Combat.Refused.none", { name: weapon.name });
  return weapon;
}

/** A card's weapon and its owner as they are now, if both are still there. */
export function weaponAt(owner: string, uuid: string): { figure: Figure; weapon: Entity<Weapon> } | undefined {
  const actor = actorAt(owner);
  const figure = actor && figureOf(actor);
  const weapon = figure && itemsOf(figure.being, "xrpgWeapon").find(({ id }) => uuid === `${owner}.Item.${id}`);
  return weapon && { figure, weapon };
}

/** An attack with the rounds that its weapon holds now, and as many to throw as there now are. */
export function withAmmunitionNow(facts: AttackFacts): AttackFacts {
  const { figure, weapon } = weaponAt(facts.attacker.uuid, facts.weapon.uuid) ?? {};
  if (!figure || !weapon) return facts;
  requireInHand(weapon);
  const { rounds: _, loadsFirst: __, thrown, ...rest } = facts.weapon;
  const atHand = thrown && { thrown: { ...thrown, quantity: weapon.system.quantity - weapon.system.dropped } };
  return { ...facts, weapon: { ...rest, ...magazineOf(figure, weapon), ...atHand } };
}
