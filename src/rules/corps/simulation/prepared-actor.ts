import { conform, total } from "../../core/index.ts";
import { firstStateOf, memoize, type Name } from "../../core/simulation/index.ts";
import { armsOf, attackChoices, attackFacts, attackSetup, hinders, initiativeOf, marksThrough } from "../index.ts";
import { locationOf, PARTS, profileOf, ZONE_OF } from "../index.ts";
import type { Being, Figure, Part, Profile, Strike, TaskRules } from "../index.ts";

/** One weapon against one kind of foe, as it stands before the fight's own wounds. */
export interface PreparedAttack {
  name: Name;
  ranged: boolean;
  skill: number;
  difficulty: number;
  /** The parts whose new wounds add to the Difficulty. */
  uses: Part[];
  strike: Strike;
  /** The impairment from one hit on each face of the location die. */
  worth: number;
}

/** What all the copies of one actor share, from fight to fight. */
export interface PreparedActor {
  first: Figure;
  rules: TaskRules;
  initiative: number;
  /** Those that could wound the foe. */
  attacksOn(foe: PreparedActor): PreparedAttack[];
}

const FACES = Array.from({ length: 10 }, (_, index) => locationOf(index + 1));

function attacksOf(figure: Figure, target: Figure, rules: TaskRules): PreparedAttack[] {
  const choices = conform(attackChoices, { defence: target.being.system.defence });
  return armsOf(figure).map((weapon) => {
    const facts = attackFacts(figure, weapon, target, rules);
    const { task, strike } = attackSetup(facts, choices);
    const marks = FACES.map((place) => marksThrough(strike.damage, false, strike.armour[ZONE_OF[place]]));
    return {
      name: weapon.type ? weapon.name : { key: `XRPG.Corps.Stat.${weapon.id}` },
      ranged: weapon.system.ranged,
      skill: total(task.skill),
      difficulty: total(task.difficulty),
      uses: PARTS.filter((part) => hinders(part, facts.attribute, weapon.system.limbs)),
      strike,
      worth: marks.reduce((sum, { nonLethal }) => sum + nonLethal, 0),
    };
  });
}

export function prepareActor(being: Being, rules: TaskRules): PreparedActor {
  const first = firstStateOf<Being, Profile>(being, { profileOf, healthOf: ({ health: { value } }) => ({ value }) });
  return {
    first,
    rules,
    initiative: total(initiativeOf(first)),
    attacksOn: memoize((foe) => attacksOf(first, foe.first, rules).filter(({ worth }) => worth)),
  };
}
