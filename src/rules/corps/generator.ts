import {
  between,
  fieldWish,
  icon,
  itemWish,
  newcomer,
  npcRecipe,
  oneOf,
  pointsUpTo,
  spend,
  words,
} from "../core/generator/index.ts";
import type { Generator, Judge, Wish } from "../core/generator/index.ts";
import { conform, each, total, type PlainDocument } from "../core/index.ts";
import { budgetsOf, CAMPAIGNS, problemsOf, skillCost } from "./builder.ts";
import {
  ACTOR_SHAPES,
  ATTRIBUTES,
  livingShape,
  itemsOf,
  settingsShape,
  type ActorData,
  type Settings,
  type Skill,
} from "./data/index.ts";

const MAX_POINTS = 1000;
const TIER_WEIGHTS = { primary: 6, secondary: 2.4, tertiary: 1 };

/** The roles are ours. Earlier attributes and skills get more; a weapon is drawn from `weapons`. */
const ROLES = {
  thug: {
    img: icon("brass-knuckles"),
    best: "str hlt agl",
    skills: "brawling punches unarmed-combat block",
    weapons: "club knife",
    gear: "leather-jacket",
  },
  soldier: {
    img: icon("brodie-helmet"),
    best: "agl hlt str",
    skills: "firearms autoweapons unarmed-combat",
    weapons: "rifle submachine-gun",
    gear: "ballistic-vest helmet",
  },
  marksman: {
    img: icon("crosshair"),
    best: "agl awr wil",
    skills: "firearms pistols beretta brawling",
    weapons: "beretta-pistol pistol",
    gear: "flashlight",
  },
  hunter: {
    img: icon("archer"),
    best: "awr agl hlt",
    skills: "hunting tracking projectile-weapons",
    weapons: "bow",
    gear: "knife first-aid-kit",
  },
  pilot: {
    img: icon("biplane"),
    best: "agl awr wil",
    skills: "air-vehicles high-performance firearms",
    weapons: "pistol",
    gear: "leather-jacket flashlight",
  },
};

/** What only needs the GM's word is no bar: the GM is the one who asks. */
function judgeOf(settings: Settings): Judge<ActorData> {
  return {
    budgets: (build) =>
      Object.entries(budgetsOf(build, settings)).map(([kind, { granted, spent }]) => ({
        label: `XRPG.Corps.${kind}`,
        total: total(granted),
        spent: total(spent),
      })),
    problems: (build) =>
      problemsOf(build, settings).flatMap(({ severity, key, data, item }) =>
        severity === "illegal" ? [{ key, data, id: item }] : [],
      ),
  };
}

function skillWish(skill: PlainDocument<Skill>, place: number): Wish<ActorData> {
  return itemWish(skill, "level", TIER_WEIGHTS[skill.system.tier] * 0.9 ** place, Infinity);
}

/** C-PRIMARY: a level within the Aptitude is no purchase. */
function withoutUnbought(build: ActorData): ActorData {
  const free = itemsOf(build, "corpsSkill").filter(
    ({ system }) => !skillCost(system, build.system.attributes[system.attribute]),
  );
  return { ...build, items: build.items.filter((item) => !free.some(({ id }) => id === item.id)) };
}

const npc = npcRecipe({
  types: { foe: "corpsFoe", character: "corpsCharacter" },
  roles: ROLES,
  fields: ({ campaign }: Settings) => ({
    points: pointsUpTo(MAX_POINTS, CAMPAIGNS[campaign].ap),
    skillPoints: pointsUpTo(MAX_POINTS, CAMPAIGNS[campaign].sp, 0),
  }),
  era: () => "modern",
  judge: (_, rules) => judgeOf(rules),
  draft(role, { points, skillPoints }, { dice, library, rules }, judge) {
    const { ap, sp } = CAMPAIGNS[rules.campaign];
    const system = conform(livingShape, {
      attributes: each(ATTRIBUTES, () => 1),
      earned: { ap: points - ap, sp: skillPoints - sp },
      age: between(dice, 19, 50),
    });
    const gear = [oneOf(dice, words(role.weapons)), ...words(role.gear)].map((key) =>
      library.get(key, "corpsWeapon", "corpsArmour", "corpsGear"),
    );
    const attributes = ATTRIBUTES.filter((key) => key !== "pow").map((key) =>
      fieldWish<ActorData>(`attributes.${key}`, [6.5, 5.8, 5.3][words(role.best).indexOf(key)] ?? 4.9, Infinity),
    );
    const own = words(role.skills).map((key) => library.get<Skill>(key, "corpsSkill"));
    const others = library
      .all<Skill>("corpsSkill")
      .filter((skill) => !own.includes(skill) && !skill.system.competition);
    // Skills are capped by attributes, and narrower ones by wider ones, so each pass can open more for the next.
    const passes = [
      attributes,
      own.map(skillWish),
      own.map(skillWish),
      others.map((skill) => skillWish(skill, between(dice, 0, 12))),
    ];
    return withoutUnbought(
      passes.reduce(
        (build: ActorData, wishes) => spend(build, wishes, judge, dice, 25),
        newcomer("corpsCharacter", system, gear),
      ),
    );
  },
});

export const generator: Generator = { actors: ACTOR_SHAPES, rules: settingsShape, recipes: { npc } };
