import type { Skill } from "../../../rules/advanced/index.ts";
import { offersOf } from "../../shared/documents/catalogue.ts";

/** The skills that a GM can ask for. */
export async function skillRefs(): Promise<{ ref: string; label: string }[]> {
  const offers = await offersOf<Skill>(["advancedSkill"], {});
  const labels = new Map(offers.map(({ item }) => [item.system.key, item.name]));
  return [...labels].flatMap(([ref, label]) => (ref ? { ref, label } : []));
}
