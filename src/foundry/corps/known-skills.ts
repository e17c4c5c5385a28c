import type { Entity } from "../../rules/core/index.ts";
import { missingAbove } from "../../rules/corps/builder.ts";
import type { Being, Skill } from "../../rules/corps/index.ts";
import { offersOf } from "../shared/builder/catalogue.ts";
import { creationData } from "../shared/builder/stored.ts";

/** In the packs and the world. */
export async function knownSkills(): Promise<Entity<Skill>[]> {
  return (await offersOf<Skill>(["corpsSkill"], {})).map(({ item }) => item);
}

/** The data of the wider skills that an actor lacks for this one. */
export async function parentsFor(being: Being, skill: Skill): Promise<Item.CreateData[]> {
  const missing = missingAbove(being, skill, await knownSkills());
  return missing.map(creationData);
}
