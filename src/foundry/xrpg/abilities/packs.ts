import type { Entity } from "../../../rules/core/index.ts";
import { itemsOf, type Ability } from "../../../rules/xrpg/index.ts";
import { storedEntity } from "../../shared/builder/stored.ts";
import { documentsIn } from "../../shared/documents/packs.ts";
import { SYSTEM_ID } from "../../shared/system.ts";

const PACKS: Record<string, string> = {
  xrpgAbility: "abilities",
  xrpgProficiency: "proficiencies",
  xrpgModifier: "modifiers",
  xrpgWeapon: "weapons",
  xrpgArmour: "armour",
  xrpgRace: "races",
};

/** The compendium that holds items of a subtype. */
export function packOf(type: string): ReturnType<typeof game.packs.get> {
  return game.packs.get(`${SYSTEM_ID}.xrpg-${PACKS[type]}`);
}

export async function skillsInCatalogue(): Promise<Entity<Ability>[]> {
  const items = (await documentsIn([packOf("xrpgAbility")], Item.implementation)).map(storedEntity);
  return itemsOf({ items }, "xrpgAbility").filter(({ system }) => system.category === "skill");
}
