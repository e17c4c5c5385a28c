// A sensible player can always leave an option unused, so having one more must never cost a fighter wins.
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { fights, simulation } from "../../../src/rules/index.ts";
import { loadPack } from "../../../tools/packs/index.ts";
import { actorOf, versus } from "../../support/fights.ts";
import { fromPack, hero } from "../../support/world.ts";

const RUNS = 600;
const CASES = 25;

// A shield is left out because it changes its bearer's ratings, whether they strike with it or not.
const weapons = loadPack("xrpg-weapons").filter(({ system }) => !system.tags.includes("shield"));
const keysOf = (list) => fc.constantFrom(...list.map(({ system }) => system.key));
const anyWeapon = keysOf(weapons);
const closeWeapon = keysOf(weapons.filter(({ system }) => system.kind === "melee"));
const madeToThrow = keysOf(weapons.filter(({ system }) => system.kind === "melee" && system.tags.includes("thrown")));

const rating = fc.integer({ min: 6, max: 8 });
const fighter = (weapon, least = 0) =>
  fc.record({
    attributes: fc.record({ pd: rating, ps: rating, pp: rating, pi: rating }),
    proficiency: fc.integer({ min: least, max: 3 }),
    armour: fc.constantFrom([], ["leather"], ["chain-mail"]),
    weapon,
  });
const setting = {
  foe: fighter(fc.oneof(closeWeapon, anyWeapon)),
  foes: fc.constantFrom(1, 1, 2),
  distance: fc.constantFrom(0, 5, 12, 40),
};

function troop({ attributes, proficiency, armour, weapon }, { changed = {}, more = [], count = 1 } = {}) {
  const items = [
    fromPack("xrpg-weapons", weapon, { system: changed }),
    ...more.map((key) => fromPack("xrpg-weapons", key)),
    ...armour.map((key) => fromPack("xrpg-armour", key)),
    ...(proficiency ? [fromPack("xrpg-proficiencies", "melee-weapons", { system: { rank: proficiency } })] : []),
  ];
  return actorOf(fights.xrpg, hero("Fighter", { system: { attributes }, items }), count);
}

function winsOf(own, { foe, foes, distance }, tactics = {}) {
  const scenario = versus(own, troop(foe, { count: foes }), { distance, tactics, runs: RUNS });
  return simulation.simulate(fights.xrpg, scenario).sides[0].wins;
}

test.each([
  [
    "a throw",
    { own: fighter(madeToThrow), quantity: fc.constantFrom(1, 1, 3) },
    ({ own, quantity, ...rest }) =>
      [{ quantity, throw: null }, { quantity }].map((changed) => winsOf(troop(own, { changed }), rest)),
  ],
  [
    "a manoeuvre",
    { own: fighter(closeWeapon, 1) },
    ({ own, ...rest }) => [false, true].map((manoeuvres) => winsOf(troop(own), rest, { manoeuvres })),
  ],
  [
    "a second weapon",
    { own: fighter(fc.oneof(closeWeapon, anyWeapon)), second: fc.oneof(madeToThrow, anyWeapon) },
    ({ own, second, ...rest }) => [[], [second]].map((more) => winsOf(troop(own, { more }), rest)),
  ],
])("%s lowers no fighter's wins by more than noise", (_, given, compare) => {
  const holds = (drawn) => {
    const [without, having] = compare(drawn);
    expect(having.high).toBeGreaterThanOrEqual(without.low);
  };
  fc.assert(fc.property(fc.record({ ...setting, ...given }), holds), { seed: 1, numRuns: CASES, endOnFailure: true });
});
