import { valueAt } from "../../../rules/core/index.ts";

const isSkill = (entry: object): boolean => valueAt(entry, "type") === "d4Skill";

function skillPacks(): typeof game.packs.contents {
  return game.packs.filter((pack) => pack.visible && pack.index.some(isSkill));
}

/** Reads the packs' keys ahead of need, since a character's problems are worked out with no waiting. */
export function indexSkills(): Promise<unknown> {
  return Promise.all(skillPacks().map((pack) => pack.getIndex({ fields: ["system.key"] } as object)));
}

/** The name of the skill with a key. A world's wins over a pack's; a key that names none is shown as it was typed. */
export function skillName(key: string): string {
  const world = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const entries: object[] = [...world, ...skillPacks().flatMap((pack) => pack.index.contents)];
  const found = entries.find((entry) => isSkill(entry) && valueAt(entry, "system.key") === key);
  return String(valueAt(found, "name") ?? key);
}
