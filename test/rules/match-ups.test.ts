import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { simulate } from "../../src/rules/core/simulation/index.ts";
import { fights } from "../../src/rules/fights.ts";
import { actorOf, versus } from "../support/fights.ts";
import { fromPack } from "../support/world.ts";

/** A match-up is two sides, the metres between them, and the least and most that the first should win, in percent. */
const GAMES = {
  corps: {
    weapons: ["corps-equipment", "knife club bow pistol submachine-gun rifle"],
    matchUps: [
      ["soldier", "guard", 20, 75, 99],
      ["guard", "thug", 0, 45, 80],
      ["guard", "thug", 40, 90, 100],
      ["soldier", "guard", 200, 95, 100],
      ["soldier", "4 guard", 20, 0, 35],
    ],
  },
  d4: {
    weapons: ["d4-equipment", "dagger sword club great-axe long-spear javelin bow crossbow pistol"],
    matchUps: [
      ["wolf", "giant-rat", 0, 90, 100],
      ["bandit", "wolf", 0, 20, 50],
      ["bandit", "wolf", 60, 50, 85],
      ["bandit", "bandit", 200, 40, 60],
      ["town-guard", "2 bandit", 10, 55, 95],
      ["ogre", "town-guard", 10, 70, 99],
      ["ogre", "bandit", 200, 50, 95],
      ["ogre", "4 town-guard", 10, 0, 25],
    ],
  },
  singe: {
    weapons: ["singe-weapons", "knife thrown-object grenade light-handgun shotgun rifle sniper-rifle"],
    matchUps: [
      ["cartel-gunman", "street-thug", 20, 70, 95],
      ["mercenary", "crooked-detective", 20, 75, 99],
      ["cartel-gunman", "crooked-detective", 200, 55, 85],
      ["contract-sniper", "cartel-gunman", 500, 95, 100],
      ["mercenary", "2 cartel-gunman", 20, 10, 50],
    ],
  },
  advanced: {
    weapons: ["advanced-weapons", "fist knife sword maul bow pistol rifle beam-cannon missile-launcher"],
    matchUps: [
      ["duellist", "thug", 0, 50, 80],
      ["duellist", "thug", 40, 25, 55],
      ["soldier", "2 thug", 20, 60, 99],
      ["war-robot", "soldier", 100, 70, 99],
      ["war-robot", "4 soldier", 100, 0, 10],
    ],
  },
} as const;

/** Weapons that tempt a fighter into a worse fight: who has it, against whom, which, and from how far. */
const TEMPTATIONS = {
  corps: [["thug", "guard", "bow", 15]],
  d4: [
    ["ogre", "bandit", "javelin", 30],
    ["town-guard", "bandit", "bow", 60],
    ["ogre", "ogre", "dagger", 15],
    ["giant-rat", "giant-rat", "pistol", 0],
  ],
  singe: [["street-thug", "street-thug", "thrown-object", 60]],
  advanced: [["soldier", "soldier", "beam-cannon", 60]],
};

describe.each(Object.entries(GAMES))("%s", (game, { weapons: [pack, keys], matchUps }) => {
  const model = fights[game];
  const foe = (key: string) => fromPack(`${game}-foes`, key);
  const wins = (first, second, distance: number) =>
    100 * simulate(model, versus(first, second, { distance, runs: 600 })).sides[0].wins.share;

  test.each([...matchUps])(
    "%s against %s from %i m wins %i to %i times in 100",
    (first, second, distance, least, most) => {
      const [ours, theirs] = [first, second].map((side) => {
        const [key, count = 1] = side.split(" ").reverse();
        return actorOf(model, foe(key), Number(count));
      });
      const percent = wins(ours, theirs, distance);
      expect(percent).toBeGreaterThanOrEqual(least);
      expect(percent).toBeLessThanOrEqual(most);
    },
  );

  test("one more weapon does not lower a fighter's wins by more than noise", () => {
    const anyFoe = fc.constantFrom(
      ...new Set(matchUps.flatMap(([a, b]) => [a, b].map((side) => side.split(" ").at(-1)))),
    );
    const anyWeapon = fc.constantFrom(...keys.split(" "));
    const property = fc.property(anyFoe, anyFoe, anyWeapon, fc.constantFrom(0, 15, 60, 200), (a, b, key, distance) => {
      const [fighter, rival] = [foe(a), actorOf(model, foe(b))];
      // A weapon's weight is a fair cost, so this one has none.
      const armed = { ...fighter, items: [...fighter.items, fromPack(pack, key, { system: { weight: 0 } })] };
      const [before, after] = [fighter, armed].map((data) => wins(actorOf(model, data), rival, distance));
      // Three standard errors of the difference between two even contests.
      expect(after).toBeGreaterThan(before - 9);
    });
    fc.assert(property, { seed: 1, numRuns: 24, examples: TEMPTATIONS[game] });
  });
});
