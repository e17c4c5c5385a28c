import {
  between,
  fieldWish,
  icon,
  newcomer,
  npcRecipe,
  oneOf,
  pointsUpTo,
  shuffled,
  spend,
  words,
} from "../core/generator/index.ts";
import type { Generator, Judge } from "../core/generator/index.ts";
import { conform, type PlainDocument } from "../core/index.ts";
import { attributeBudget, problemsOf, specialtySkills } from "./builder.ts";
import {
  ACTOR_SHAPES,
  ATTRIBUTES,
  livingShape,
  settingsShape,
  SKILLS,
  type ActorData,
  type Settings,
} from "./data/index.ts";

const MAX_POINTS = 600;

/** The roles are ours. `skills` are the best two; a weapon is drawn from `weapons`. */
const ROLES = {
  soldier: {
    img: icon("brodie-helmet"),
    best: "str rsil rflx",
    skills: "military fieldwork",
    weapons: "rifle submachine-gun light-machine-gun",
    gear: "body-armor knife",
  },
  marksman: {
    img: icon("crosshair"),
    best: "perc rflx will",
    skills: "military fieldwork",
    specialty: "sniping",
    weapons: "sniper-rifle",
    gear: "light-handgun",
  },
  thug: {
    img: icon("brass-knuckles"),
    best: "str rsil",
    skills: "streetwise criminal",
    weapons: "club shotgun heavy-handgun",
    gear: "knife",
  },
  thief: {
    img: icon("hood"),
    best: "rflx perc",
    skills: "criminal tech",
    specialty: "thieving",
    weapons: "light-handgun knife",
    gear: "",
  },
  hacker: { img: icon("laptop"), best: "intl perc", skills: "tech civilian", weapons: "light-handgun", gear: "" },
  spy: {
    img: icon("spy"),
    best: "will intl perc",
    skills: "fieldwork civilian",
    weapons: "light-handgun medium-handgun",
    gear: "kevlar-vest",
  },
};

const npc = npcRecipe({
  types: { foe: "singeFoe", character: "singeCharacter" },
  roles: ROLES,
  fields: (rules: Settings) => ({ points: pointsUpTo(MAX_POINTS, rules.attributePoints, 0) }),
  era: () => "modern",
  judge({ points }, rules): Judge<ActorData> {
    const settings = { ...rules, attributePoints: points };
    return {
      budgets: ({ system }) => [attributeBudget(system, settings)],
      problems: (build) => problemsOf(build, settings),
    };
  },
  draft(role, _, { dice, library }, judge) {
    const best = words(role.skills);
    const ranked = [...best, ...shuffled(dice, SKILLS).filter((skill) => !best.includes(skill))];
    const centimetres = between(dice, 155, 195);
    const system = conform(livingShape, {
      ratings: Object.fromEntries(ranked.map((skill, place) => [skill, SKILLS.length - 1 - place])),
      centimetres,
      kilograms: centimetres - between(dice, 92, 108),
    });
    const specialties = specialtySkills(system).map((skill): PlainDocument => {
      const offered = library
        .all<{ key: string; skill: string }>("singeSpecialty")
        .filter((one) => one.system.skill === skill);
      return offered.find((one) => "specialty" in role && one.system.key === role.specialty) ?? oneOf(dice, offered);
    });
    const gear = [oneOf(dice, words(role.weapons)), ...words(role.gear)];
    const items = [...specialties, ...gear.map((key) => library.get(key, "singeWeapon", "singeArmour"))];
    const wishes = ATTRIBUTES.map((key) =>
      fieldWish<ActorData>(`ratings.${key}`, words(role.best).includes(key) ? 3 : 1.4, Infinity),
    );
    return spend<ActorData>(newcomer("singeCharacter", system, items), wishes, judge, dice, 35);
  },
});

export const generator: Generator = { actors: ACTOR_SHAPES, rules: settingsShape, recipes: { npc } };
