import { Refusal, type PlainDocument } from "../../../../rules/core/index.ts";
import { abilityFeatFacts, FAITH_DIFFICULTIES, itemsOf, titleOf } from "../../../../rules/xrpg/index.ts";
import type { Ability, ActorData, FeatFacts, PreparedActor } from "../../../../rules/xrpg/index.ts";
import { t } from "../../../shared/adapter/text.ts";

/** Starts the `ref` of the faith roll for an ability, whose id follows. */
export const FAITH = "faith:";

const UNSKILLED = "unskilled:";

/** The skills of the compendium, by the `ref` that rolls them, once a user has asked to try one unskilled. */
export const catalogueSkills = new Map<string, PlainDocument<Ability>>();

export function unskilledRef(skill: PlainDocument<Ability>): string {
  const ref = UNSKILLED + skill.id;
  catalogueSkills.set(ref, skill);
  return ref;
}

export async function loadUnskilled(ref: string): Promise<void> {
  if (!ref.startsWith(UNSKILLED) || catalogueSkills.has(ref)) return;
  for (const skill of await (await import("./packs.ts")).skillsInCatalogue()) unskilledRef(skill);
}

export function findAbility(actorData: ActorData, id: string): PlainDocument<Ability> | undefined {
  return itemsOf(actorData, "xrpgAbility").find((item) => item.id === id);
}

export function abilityOf(actorData: ActorData, id: string): PlainDocument<Ability> {
  const item = findAbility(actorData, id);
  if (!item) throw new Refusal("XRPG.Roll.noItem", { name: actorData.name });
  return item;
}

function faithFacts({ who, derived }: PreparedActor, item: PlainDocument<Ability>): FeatFacts {
  const difficulties = Object.entries(FAITH_DIFFICULTIES).map(([key, value]) => ({
    name: t(`XRPG.Ability.Faith.${key}`),
    value,
    adds: false,
  }));
  return {
    actor: { ...who, attribute: "sp", rating: derived.stats.sp },
    ability: { name: t("XRPG.Ability.faithFor", { name: titleOf(item) }), img: item.img, difficulties },
  };
}

/** The feat that `ref` names, if it is an ability's: an owned one, its faith roll, or a skill tried unskilled. */
export function beginAbilityFeat(
  prepared: PreparedActor,
  ref: string,
): { facts: FeatFacts; choices?: { task: number } } | null {
  if (ref.startsWith(FAITH)) {
    return {
      facts: faithFacts(prepared, abilityOf(prepared.actorData, ref.slice(FAITH.length))),
      choices: { task: 0 },
    };
  }
  const lacked = catalogueSkills.get(ref);
  const item = lacked ?? findAbility(prepared.actorData, ref);
  return item ? { facts: abilityFeatFacts(prepared, item, Boolean(lacked)) } : null;
}
