import {
  between,
  icon,
  itemWish,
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
import { withField } from "../core/ledger-edits.ts";
import { budgetsOf, problemsOf, rollAttributes } from "./builder.ts";
import { ACTOR_SHAPES, ATTRIBUTES, settingsShape, type ActorData, type Settings } from "./data.ts";

const MAX_POINTS = 10_000;

/** The roles are ours. `best` gets the highest roll, earlier skills get more, and a weapon is drawn from `weapons`. */
const ROLES = {
  soldier: {
    img: icon("brodie-helmet"),
    best: "health",
    skills: "survival stealth first-aid driving",
    weapons: "rifle pistol",
  },
  thug: { img: icon("brass-knuckles"), best: "health", skills: "persuasion driving climbing", weapons: "knife maul" },
  thief: {
    img: icon("hood"),
    best: "wisdom",
    skills: "stealth lock-picking climbing searching",
    weapons: "knife pistol",
  },
  hunter: { img: icon("archer"), best: "wisdom", skills: "survival searching stealth swimming", weapons: "bow rifle" },
  healer: { img: icon("healing"), best: "intelligence", skills: "first-aid surgery persuasion", weapons: "knife" },
  technician: { img: icon("laptop"), best: "intelligence", skills: "mechanics computers piloting", weapons: "pistol" },
};

const npc = npcRecipe({
  types: { foe: "advancedCreature", character: "advancedCharacter" },
  roles: ROLES,
  fields: (rules: Settings) => ({ points: pointsUpTo(MAX_POINTS, rules.startingPoints, 0) }),
  era: () => "modern",
  judge({ points }, rules): Judge<ActorData> {
    const settings = { ...rules, startingPoints: points };
    // The budget binds only a character who is not yet built.
    const asNew = (build: ActorData): ActorData => withField(build, "built", false);
    return {
      budgets: (build) => budgetsOf(asNew(build), settings),
      problems: (build) => problemsOf(asNew(build), settings),
    };
  },
  draft(role, _, { dice, library, rules }, judge) {
    const rolls = Object.values(rollAttributes(dice)).sort((a, b) => b - a);
    const order = [role.best, ...shuffled(dice, ATTRIBUTES).filter((key) => key !== role.best)];
    const attributes = Object.fromEntries(order.map((key, place) => [key, rolls[place]]));
    const system = conform(ACTOR_SHAPES.advancedCharacter, { attributes, rolled: true, built: true });
    const own = words(role.skills).map((key): PlainDocument => library.get(key, "advancedSkill"));
    const others = shuffled(dice, library.all("advancedSkill")).filter((skill) => !own.includes(skill));
    // A hobby or two, and further skills only once all of those are at the cap.
    const hobbies = others.splice(0, between(dice, 1, 2));
    const passes = [[...own, ...hobbies], ...others.map((skill) => [skill])];
    return passes.reduce(
      (build: ActorData, skills) =>
        spend(
          build,
          skills.map((skill, place) => itemWish<ActorData>(skill, "percent", 0.75 ** place, rules.skillCap)),
          judge,
          dice,
        ),
      newcomer("advancedCharacter", system, [library.get(oneOf(dice, words(role.weapons)), "advancedWeapon")]),
    );
  },
});

export const generator: Generator = { actors: ACTOR_SHAPES, rules: settingsShape, recipes: { npc } };
