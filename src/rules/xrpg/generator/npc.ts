import {
  fieldWish,
  itemWish,
  newcomer,
  npcRecipe,
  oneOf,
  pointsUpTo,
  shuffled,
  spend,
  words,
  ERAS,
} from "../../core/generator/index.ts";
import type { Judge, Library, Wish, Workshop } from "../../core/generator/index.ts";
import { choice, conform, each, group, number, total, type Data, type PlainDocument } from "../../core/index.ts";
import { withField } from "../../core/ledger-edits.ts";
import { proficienciesFor } from "../abilities/proficiency.ts";
import { characterShape, pricesShape, type Ability, type Weapon } from "../data/index.ts";
import { derivedDataOf } from "../derived-data.ts";
import { fixedPool } from "../points/campaign.ts";
import type { Character } from "../points/character.ts";
import { budgetOf } from "../points/lines.ts";
import { problemsOf } from "../points/problems.ts";
import { MAX_STAT_BOUNDS } from "../points/shapes.ts";
import { ATTRIBUTES } from "../stats.ts";
import { ROLES, type Role } from "./roles.ts";

export const rulesShape = group({ maxStat: number(10, MAX_STAT_BOUNDS), prices: pricesShape });
export type Rules = Data<typeof rulesShape>;

const MAX_POINTS = 4000;
/** Of a player's pool. */
const USUAL_SHARE = 0.75;
const ORDINARY_POINTS = 1000;
const GEAR = ["xrpgWeapon", "xrpgArmour", "xrpgGear"];

// A weight is about the level that 1,600 points bring.
const EVERYONE = { vision: 7, hearing: 5, education: 3, languages: 2, area: 3, resources: 1.2, connections: 1.2 };
const TIERS = { primary: 2.4, secondary: 1.4, tertiary: 1.2 };

/** X-LEVEL: a budget past the campaign's pool brings the level whose pool it fits. */
function ownMaxStat(points: number, { maxStat }: Rules): number | null {
  let needed = maxStat;
  while (fixedPool(needed) < points) needed++;
  return needed > maxStat ? needed : null;
}

function usualPoints({ maxStat }: Rules, role?: Role): number {
  return Math.min(USUAL_SHARE * fixedPool(maxStat), role?.isOrdinary ? ORDINARY_POINTS : Infinity);
}

function wishesOf(role: Role, weapon: PlainDocument<Weapon>, library: Library): Wish<Character>[] {
  const ability = (key: string): PlainDocument<Ability> => library.get(key, "xrpgAbility");
  const rated = (item: PlainDocument<Ability>, weight: number): Wish<Character> =>
    itemWish(item, "rank", weight, item.system.ranks.max);
  const needs = words(role.needs).map(ability);
  const trainedWith = role.isOrdinary ? [] : [weapon];
  const kinds = trainedWith.map(({ system }) => system.kind);
  const subjects = [...trainedWith, ...needs].flatMap(({ system }) => [
    system.key,
    ...system.tags.filter((tag) => tag !== "thrown"),
  ]);
  const proficiencies = proficienciesFor({ items: library.all("xrpgProficiency") }, [...subjects, ...kinds]);
  const weightOf = (key: string): number =>
    words(role.best).includes(key) ? 9.6 : words(role.good).includes(key) ? 8.6 : 7.3;
  return [
    ...ATTRIBUTES.map((key) => fieldWish<Character>(`attributes.${key}`, weightOf(key), Infinity)),
    fieldWish("speeds.run", 3.2, Infinity),
    fieldWish("speeds.swim", 1, Infinity),
    ...Object.entries(EVERYONE).map(([key, weight]) => rated(ability(key), weight)),
    ...needs.map((item) => rated(item, item.system.ranks.max > 1 ? 8 : 3)),
    ...words(role.likes).map((key, place) => rated(ability(key), 1.6 - place / 10)),
    ...proficiencies.map((item) => itemWish<Character>(item, "rank", TIERS[item.system.tier], Infinity)),
  ];
}

/** Tries the weapons in turn, until the character is strong enough to draw one. */
function armed(
  start: Character,
  role: Role,
  weapons: string[],
  shop: Workshop<Rules>,
  judge: Judge<Character>,
): Character {
  const [key = "", ...others] = weapons;
  const weapon = shop.library.get<Weapon>(key, "xrpgWeapon");
  const equipped = { ...start, items: [...start.items.filter(({ id }) => id !== weapon.id), weapon] };
  const built = spend(equipped, wishesOf(role, weapon, shop.library), judge, shop.dice, 10);
  const canDraw = (weapon.system.pull ?? -Infinity) <= total(derivedDataOf(built).stats.pp);
  return canDraw || !others.length ? built : armed(start, role, others, shop, judge);
}

export const npc = npcRecipe({
  types: { foe: "xrpgCreature", character: "xrpgCharacter" },
  roles: ROLES,
  fields: (rules: Rules, role?: Role) => ({
    points: pointsUpTo(Math.max(MAX_POINTS, fixedPool(rules.maxStat)), usualPoints(rules, role)),
    era: choice("XRPG.Generator.Era", ERAS),
    race: choice("XRPG.Generator.Race", ["human", "dwarven", "elven", "ogre", "wolven"]),
  }),
  era: ({ era }) => era,
  judge(_, rules): Judge<Character> {
    const campaign = { ...rules, poolMethod: "fixed" } as const;
    return { budgets: (build) => [budgetOf(build, campaign)], problems: (build) => problemsOf(build, campaign) };
  },
  draft(role, { points, era, race }, shop, judge) {
    const { dice, library, rules } = shop;
    const kit = role.kits[era];
    const gear = [oneOf(dice, words(kit.armour)), ...words(kit.gear)].filter((key) => key !== "-");
    const system = conform(characterShape, {
      attributes: each(ATTRIBUTES, () => 1),
      speeds: { run: 0 },
      points: { pool: points, maxStat: ownMaxStat(points, rules) },
    });
    const items = [library.get(race, "xrpgRace"), ...gear.map((key) => library.get(key, ...GEAR))];
    const built = armed(
      newcomer("xrpgCharacter", system, items),
      role,
      shuffled(dice, words(kit.weapons)),
      shop,
      judge,
    );
    return withField(built, "points.start", built.system.attributes);
  },
});
