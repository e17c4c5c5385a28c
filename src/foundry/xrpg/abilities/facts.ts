import { Refusal, type Entity } from "../../../rules/core/index.ts";
import { abilityFeatFacts, FAITH_DIFFICULTIES, itemsOf, titleOf } from "../../../rules/xrpg/index.ts";
import type { Ability, Being, FeatFacts, Figure } from "../../../rules/xrpg/index.ts";
import { t } from "../../shared/text.ts";

/** Starts the `ref` of the faith roll for an ability, whose id follows. */
export const FAITH = "faith:";

const UNSKILLED = "unskilled:";

/** The skills of the compendium, by the `ref` that rolls them, once a user has asked to try one unskilled. */
export const catalogueSkills = new Map<string, Entity<Ability>>();

export function unskilledRef(skill: Entity<Ability>): string {
  const ref = UNSKILLED + skill.id;
  catalogueSkills.set(ref, skill);
  return ref;
}

export async function loadUnskilled(ref: string): Promise<void> {
  if (!ref.startsWith(UNSKILLED) || catalogueSkills.has(ref)) return;
  for (const skill of await (await import("./packs.ts")).skillsInCatalogue()) unskilledRef(skill);
}

export function findAbility(being: Being, id: string): Entity<Ability> | undefined {
  return itemsOf(being, "xrpgAbility").find((item) => item.id === id);
}

export function abilityOf(being: Being, id: string): Entity<Ability> {
  const item = findAbility(being, id);
  if (!item) throw new Refusal("XRPG.Roll.noItem", { name: being.name });
  return item;
}

function faithFacts({ who, profile }: Figure, item: Entity<Ability>): FeatFacts {
  const difficulties = Object.entries(FAITH_DIFFICULTIES).map(([key, value]) => ({
    name: t(`XRPG.Ability.Faith.${key}`),
    value,
    adds: false,
  }));
  return {
    actor: { ...who, attribute: "sp", rating: profile.stats.sp },
    ability: { name: t("XRPG.Ability.faithFor", { name: titleOf(item) }), img: item.img, difficulties },
  };
}

/** The feat that `ref` names, if it is an ability's: an owned one, its faith roll, or a skill tried unskilled. */
export function beginAbilityFeat(figure: Figure, ref: string): { facts: FeatFacts; choices?: { task: number } } | null {
  if (ref.startsWith(FAITH)) {
    return { facts: faithFacts(figure, abilityOf(figure.being, ref.slice(FAITH.length))), choices: { task: 0 } };
  }
  const lacked = catalogueSkills.get(ref);
  const item = lacked ?? findAbility(figure.being, ref);
  return item ? { facts: abilityFeatFacts(figure, item, Boolean(lacked)) } : null;
}
