import { modified, type PlainDocument, type Rating } from "../core/index.ts";
import { aptitudeOf } from "./aptitude.ts";
import { itemsOf, TIERS, type Attribute, type ActorData, type Skill } from "./data/index.ts";

/** A skill in its tree. */
export interface Branch {
  item: PlainDocument<Skill>;
  /** Absent for a Primary, and for a skill whose parent is missing. */
  parent?: Branch;
  /** That of the Primary above it. */
  attribute: Attribute;
  /** C-TOTAL: the Aptitude, and what each skill along the branch adds. */
  rating: Rating;
  /** C-FAMILIAR: it earns the bonus out of combat. */
  known: boolean;
  /** C-SPORT */
  competition: boolean;
}

/** C-PROMOTE */
export function isPrimary({ tier, promoted }: Skill): boolean {
  return tier === "primary" || promoted;
}

export function skillKey({ id, system }: PlainDocument<Skill>): string {
  return system.key || id;
}

/** What a skill may be called in another item's fields, in lower case. */
export function namesOf({ id, name, system }: PlainDocument<Skill>): string[] {
  return [name, system.key || id, id].map((text) => text.toLowerCase());
}

export function answersTo(skill: PlainDocument<Skill>, called: string): boolean {
  return namesOf(skill).includes(called.toLowerCase());
}

/** Every skill by item id, parents first. A promoted skill has nothing above or below it. */
export function branchesOf(actorData: ActorData, levelOf: (attribute: Attribute) => number): Map<string, Branch> {
  const branches = new Map<string, Branch>();
  const skills = itemsOf(actorData, "corpsSkill");
  let above = new Map<string, Branch>();
  for (const tier of TIERS) {
    const row = new Map<string, Branch>();
    for (const item of skills.filter(({ system }) => system.tier === tier)) {
      const { id, name, system } = item;
      const primary = isPrimary(system);
      const parent = primary ? undefined : above.get(system.under.toLowerCase());
      const attribute = parent?.attribute ?? system.attribute;
      const aptitude = aptitudeOf(levelOf(attribute));
      const value = primary ? Math.max(0, system.level - aptitude) : system.level;
      const bought = primary ? system.level > aptitudeOf(actorData.system.attributes[attribute]) : value > 0;
      const branch = {
        item,
        parent,
        attribute,
        rating: modified(parent?.rating ?? aptitude, { id, name, value }),
        known: parent?.known ?? (primary && (bought || system.familiar)),
        competition: Boolean(parent?.competition) || (bought && system.competition),
      };
      branches.set(id, branch);
      if (tier === "primary" || !primary) for (const called of namesOf(item)) row.set(called, branch);
    }
    above = row;
  }
  return branches;
}

/** C-AVERAGE */
export function averaged(main: number, averaging: number): number {
  return Math.floor((main + averaging) / 2);
}
