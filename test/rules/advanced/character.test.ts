import { expect, test } from "@jest/globals";
import fc from "fast-check";
import * as rules from "../../../src/rules/advanced/index.ts";
import { inverse, applyChanges, total, valueAt } from "../../../src/rules/core/index.ts";
import { byPath, fighter, on, plain, showing, skill, without } from "./support.ts";

const unknown = { percent: null, byTrial: true };

test("A-TOGGLE each of eight options has its own switch", () => {
  expect(rules.OPTIONS).toHaveLength(8);
  for (const option of rules.OPTIONS)
    expect(rules.OPTIONS.filter((name) => !without(option).options[name])).toEqual([option]);
});

test("A-BUY 25 points buy a new skill at 1%, and more raise it", () => {
  expect([rules.purchaseCost(null, 1, 25, on), rules.purchaseCost(null, 6, 30, on)]).toEqual([25, 30]);
  expect(rules.purchaseCost(40, 45, 5, without("learning"))).toBe(5);
  expect(() => rules.purchaseCost(null, 1, 24, on)).toThrow("points");
  expect(() => rules.purchaseCost(99, 101, 50, on)).toThrow("max");
  expect(() => rules.purchaseCost(null, 1, 25, without("learning"))).toThrow("off.learning");
});

test("A-TEACH days 1 to 6 give 0, 3, 6, 9, 12 and 13, and day 18 gives the limit of 25", () => {
  const progress = rules.study(unknown, { method: "teacher", days: 1000 }, on);
  expect(progress.slice(0, 6)).toEqual([0, 3, 6, 9, 12, 13]);
  expect([progress.length, progress.at(-1)]).toEqual([18, 25]);
  expect([10, 40].map((percent) => rules.afterDay(percent, "teacher"))).toEqual([11, 40]);
  expect(() => rules.study(unknown, { method: "teacher", days: 1 }, without("learning"))).toThrow("off.learning");
});

test("A-BOOK A-TRIAL day 6 gives 10 by book and 5 by trial", () => {
  expect(rules.study(unknown, { method: "book", days: 6 }, on)).toEqual([0, 2, 4, 6, 8, 10]);
  expect(rules.study(unknown, { method: "trial", days: 9 }, on)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(rules.afterDay(9, "book")).toBe(10);
  expect(() => rules.study(unknown, { method: "book", days: 1, hours: 1 }, on)).toThrow("reading");
  expect(() => rules.study({ ...unknown, byTrial: false }, { method: "trial", days: 1 }, on)).toThrow("noTrial");
});

test("A-USE a skill succeeds up to its percentage, or by Ité, and use raises it once a day", () => {
  const facts = rules.skillFacts(fighter(), skill({ percent: 30 }), on);
  const succeeds = (roll: number, actor = 0) =>
    rules.skillRoll.resolve(facts, { ...plain, shifts: { actor } }, showing({ "actor.skill": roll })).success;
  expect([succeeds(30), succeeds(31), succeeds(99, 1), succeeds(1, -1)]).toEqual([true, false, true, false]);
  expect(() => rules.skillFacts(fighter(), skill(), on)).toThrow("unusable");
  const gain = (data: object, settings = on) => byPath(rules.practiceChanges("s", skill(data).system, 90000, settings));
  expect(gain({ percent: 30, raisedOn: 1 })).toEqual({ percent: 1, raisedOn: 1 });
  expect([
    gain({ percent: 30, raisedOn: 2 }),
    gain({ percent: 100 }),
    gain({ percent: 30 }, without("learning")),
  ]).toEqual([{}, {}, {}]);
});

test("A-SCAR A-ZERO Health 10 with 30 points takes 30 and is left with a maximum of 23", () => {
  const hit = (data: object, damage: number, settings = on) =>
    byPath(rules.damageChanges(fighter({ capacity: 30, ...data }, settings), damage, settings));
  expect(hit({}, 30)).toEqual({ "health.value": -30, "scars.lost": 7 });
  expect(hit({}, 30, without("lastingDamage"))).toEqual({ "health.value": -30 });
  expect(
    [on, without("lastingDamage")].map(
      (settings) => fighter({ capacity: 30, scars: { lost: 7 } }, settings).derived.health.max,
    ),
  ).toEqual([23, 30]);
  expect(hit({ scars: { damage: 14 } }, 1)).toEqual({ "health.value": -2, "scars.lost": 2, "scars.damage": -14 });
  expect(hit({ health: { value: 0 } }, 4)).toEqual({ "scars.damage": 4 });
  expect(hit({ capacity: 4 }, 15)["scars.lost"]).toBe(1);
  expect([8, 9, 12, 13].map((health) => rules.capacityLoss(health, 15, false))).toEqual([3, 2, 2, 1]);
  expect(byPath(rules.healingChanges(fighter({ health: { value: 1 }, scars: { lost: 5 } }), 99))).toEqual({
    "health.value": 14,
  });
});

test("A-FRACTION 2 actions with a penalty of 3 become 1/3; 1/2 and 1/4 act every second and fourth turn", () => {
  const slowed = (settings = on) =>
    rules.derivedDataOf(fighter({ actions: 2 }).actorData, settings, (stat) =>
      stat === "actions" ? [{ id: "slow", value: -3 }] : [],
    ).rate;
  expect([slowed(), slowed(without("fractions"))]).toEqual([
    { actions: 1, turns: 3 },
    { actions: 1, turns: 1 },
  ]);
  const acting = (actions: number) =>
    [1, 2, 3, 4, 5].filter((turn) => rules.actionsInTurn(fighter({ actions }).derived.rate, turn));
  expect([acting(0), acting(-2)]).toEqual([
    [1, 3, 5],
    [1, 5],
  ]);
});

test("A-LEVEL 12 and 13 save 833, and 10 and 10 save 666", () => {
  expect([rules.levelBonus(12, 13), rules.levelBonus(10, 10)]).toEqual([833, 666]);
  expect(total(fighter({ requirement: 500 }).derived.requirement)).toBe(0);
  expect(byPath(rules.levelUpChanges(fighter({ experience: 1334 }), 5000))).toEqual({ level: 1, requirement: 3000 });
  expect(() => rules.levelUpChanges(fighter({ experience: 1999 }, without("levelBonus")), 5000)).toThrow("experience");
});

test("the builder rolls attributes and checks them and the skills", () => {
  expect(rules.rollAttributes({ roll: ({ count, faces }) => count * faces })).toEqual({
    health: 18,
    intelligence: 18,
    wisdom: 18,
  });
  const { actorData } = fighter({ attributes: { health: 19 } }, on, [skill({ percent: 101 })]);
  expect(rules.problemsOf(actorData, { ...on, startingPoints: 100 }).map(({ key }) => key.split(".").pop())).toEqual([
    "attribute",
    "points",
    "cap",
  ]);
  expect(rules.problemsOf(fighter().actorData, on)).toEqual([]);
});

test("A-SCAR any wound can be undone exactly", () => {
  const property = fc.property(fc.nat(20), fc.nat(14), fc.nat(90), (value, damage, wound) => {
    const victim = fighter({ health: { value }, scars: { damage } });
    const limits = (path: string) => (path === "health.value" ? { min: 0, max: victim.derived.health.whole } : {});
    const before = (path: string) => valueAt(victim.actorData.system, path);
    const hurt = applyChanges({ read: before, limits }, rules.damageChanges(victim, wound, on));
    const undone = applyChanges({ read: (path) => hurt.writes.get(path), limits }, inverse(hurt.landed));
    for (const path of hurt.writes.keys()) expect(undone.writes.get(path)).toBe(before(path));
  });
  fc.assert(property, { seed: 7 });
});
