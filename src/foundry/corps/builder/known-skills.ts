import type { PlainDocument } from "../../../rules/core/index.ts";
import { missingAbove } from "../../../rules/corps/builder.ts";
import type { ActorData, Skill } from "../../../rules/corps/index.ts";
import { offersOf } from "../../shared/documents/catalogue.ts";
import { creationData } from "../../shared/documents/stored.ts";

/** In the packs and the world. */
export async function knownSkills(): Promise<PlainDocument<Skill>[]> {
  return (await offersOf<Skill>(["corpsSkill"], {})).map(({ item }) => item);
}

/** The data of the wider skills that an actor lacks for this one. */
export async function parentsFor(actorData: ActorData, skill: Skill): Promise<Item.CreateData[]> {
  const missing = missingAbove(actorData, skill, await knownSkills());
  return missing.map(creationData);
}
