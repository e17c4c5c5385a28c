import { expect, test } from "@jest/globals";
import { simulation } from "../../../src/rules/index.ts";
import { singeFights } from "../../../src/rules/singe/simulation/index.ts";
import { actorOf, packed, versus } from "../../support/fights.ts";

const winRate = (...sides) =>
  simulation.simulate(singeFights, versus(...sides, { runs: 20_000, seed: 1, distance: 0 })).sides[0].wins.share;
const foe = (key, count = 1) => packed(singeFights, "singe-foes", key, count);

test("I-OPPOSE I-INIT: a duel that one hit ends is won as often as the exact odds say", () => {
  const frail = { name: "Frail", type: "singeFoe", system: { health: { stun: { value: 1 } } } };
  const hero = { ...frail, name: "Hero", type: "singeCharacter" };
  // A face of 10 to 20 must meet the rival's: 165 ways in 400. The hero is first 210 times in 400, as ties are theirs.
  const [hit, first] = [165 / 400, 210 / 400];
  const whenFirst = hit / (1 - (1 - hit) ** 2);
  const expected = first * whenFirst + (1 - first) * (1 - whenFirst);
  expect(Math.abs(winRate(actorOf(singeFights, hero), actorOf(singeFights, frail)) - expected)).toBeLessThan(0.012);
});

test("a mercenary beats a thug, and loses to a crowd of gunmen", () => {
  expect(winRate(foe("mercenary"), foe("street-thug"))).toBeGreaterThan(0.9);
  expect(winRate(foe("mercenary"), foe("cartel-gunman", 6))).toBeLessThan(0.1);
});

const gunman = (damage: number) =>
  actorOf(singeFights, {
    name: "Gunman",
    type: "singeFoe",
    system: {},
    items: [{ name: "Gun", type: "singeWeapon", system: { kind: "firearm", damage, range: 30 } }],
  });

test("I-ARMOR nobody attacks a foe whose armour stops their best blow", () => {
  const armoured = (armv: number) =>
    actorOf(singeFights, { name: "Tank", type: "singeFoe", system: { bonuses: { armv } } });
  const attacks = (armv: number) =>
    simulation
      .replayFight(singeFights, versus(gunman(12), armoured(armv)), 1)
      .notes.some(({ data }) => data.weapon === "Gun");
  expect([attacks(11), attacks(12)]).toEqual([true, false]);
});

test("I-ADV a shot is at Disadvantage only from beyond its range", () => {
  const diceOfFirstShot = (distance: number) => {
    const [ids, dice] = [[], simulation.seededDice(1)];
    const scenario = versus(gunman(30), gunman(30), { distance, rules: { singeLimitsHinder: true } });
    simulation.arenaOf(singeFights, scenario).fight({ roll: (pool, id) => (ids.push(id), dice.roll(pool, id)) });
    return ids[ids.indexOf("actor.first") + 1] === "actor.second" ? 2 : 1;
  };
  // The shooter first moves up to 20 m.
  expect([50, 51].map(diceOfFirstShot)).toEqual([1, 2]);
});

test("I-DAMAGE fists lose to a light handgun", () => {
  const boxer = actorOf(singeFights, { name: "Boxer", type: "singeFoe", system: {} });
  expect(winRate(boxer, gunman(5))).toBeLessThan(0.3);
});
