import { expect, test } from "@jest/globals";
import { advancedFights as model } from "../../../src/rules/advanced/simulation/index.ts";
import { replayFight, simulate } from "../../../src/rules/core/simulation/index.ts";
import { actorOf, packed, versus } from "../../support/fights.ts";
import { fromPack } from "../../support/world.ts";

const armed = (weapon: string, system = {}) =>
  actorOf(model, { name: "Ann", type: "advancedCharacter", system, items: [fromPack("advanced-weapons", weapon)] });
const wins = (scenario) => simulate(model, scenario).sides[0].wins.share;
const verbs = (scenario) =>
  replayFight(model, scenario, 1).notes.flatMap(({ side, key }) => (side ? [] : key.split(".").at(-1)));

test("A-FRACTION a duel that one hit ends agrees with its exact odds, with half an action and without the option", () => {
  const frail = (actions: number) => armed("sword", { actions, health: { value: 1 } });
  const duel = versus(frail(1), frail(0), { runs: 4000, distance: 0 });
  const [hit, miss] = [0.55, 0.45];
  const exact = ((hit + miss * hit) / 2 + miss ** 2 * hit) / (1 - miss ** 3);
  expect(Math.abs(wins(duel) - exact)).toBeLessThan(0.025);
  expect(Math.abs(wins({ ...duel, rules: { advancedFractions: false } }) - 0.5)).toBeLessThan(0.025);
});

test("A-SLOW a maul closes, then readies before each swing", () => {
  const dummy = actorOf(model, { name: "Post", type: "advancedCreature", system: { capacity: 60 } });
  const acts = verbs(versus(armed("maul"), dummy, { distance: 20 })).join(" ");
  expect(acts).toMatch(/^closes closes( readies (hits|misses))+$/);
});

test("A-DODGE shots are dodged only with the option, and a soldier beats a thug", () => {
  const target = armed("fist", { actions: 9, capacity: 900 });
  const shooting = versus(armed("rifle", { capacity: 900 }), target, { against: { dodges: true } });
  expect(verbs(shooting)).toContain("foiled");
  expect(verbs({ ...shooting, rules: { advancedDodgeProjectiles: false } })).not.toContain("foiled");
  const [soldier, thug] = [packed(model, "advanced-foes", "soldier"), packed(model, "advanced-foes", "thug")];
  expect(wins(versus(soldier, thug))).toBeGreaterThan(0.8);
});

test("A-SLOW a fighter takes the weapon that does most for each action", () => {
  const weapon = (name: string, faces: number, actions = 1) => ({
    name,
    type: "advancedWeapon",
    system: { actions, damage: { count: 1, faces } },
  });
  const items = [weapon("Slow", 12, 2), weapon("Weak", 4), weapon("Best", 8)];
  const fighter = actorOf(model, { name: "Ann", type: "advancedCharacter", items, system: {} });
  expect(replayFight(model, versus(fighter, fighter), 1).notes[0].data.weapon).toBe("Best");
});
