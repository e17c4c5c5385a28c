import { expect, test } from "@jest/globals";
import * as rules from "../../../src/rules/advanced/index.ts";
import { total } from "../../../src/rules/core/index.ts";
import { oddsOfSteps } from "../../../src/rules/core/odds/index.ts";
import { byPath, fighter, on, plain, showing, weapon, without } from "./support.ts";

const rifle = weapon({ kind: "projectile", range: 400 });
const tam = { key: "tam", bonus: 0, actions: 5, chosen: [1, 2, 3, 4, 5] };
const sally = { key: "sally", bonus: 0, actions: 3, chosen: [1, 5, 9] };
const used = (count: number, turn = 1) =>
  Object.fromEntries(Array.from({ length: count }, (_, nth) => [nth, { turn }]));
const tallied = (tally: object, prepared = fighter()) => ({ ...prepared, fight: { ...prepared.fight!, ...tally } });

test("A-RANGE a 400 m weapon runs from +5 to −4, and has no shot past its range", () => {
  const at = (distance: number, settings = on) => total(rules.strikeRating(fighter(), rifle, settings, distance));
  expect([40, 80, 120, 160, 200, 240, 280, 320, 360, 400].map((metres) => at(metres))).toEqual([
    5, 4, 3, 2, 1, 0, -1, -2, -3, -4,
  ]);
  expect([at(0), at(41), at(161), at(40, without("range"))]).toEqual([5, 4, 1, 0]);
  expect(() => at(401)).toThrow("range");
  expect(total(rules.strikeRating(fighter(), weapon(), on, 3))).toBe(0);
});

test("A-DODGE a defence must roll higher and costs an action; against a shot it needs the option", () => {
  const shoot = (strike: number, defence: number, settings = on, shifts = {}, target = fighter()) => {
    const facts = rules.attackFacts(fighter(), rifle, [target], settings);
    const dice = showing({ "actor.strike": strike, "target0.defence": defence, "actor.damage": 4 });
    const blows = rules.attack.resolve(facts, { ...plain, shifts, defences: { target0: "dodge" } }, dice);
    return [
      byPath(rules.attackEffects(facts, blows, () => target))["health.value"] ?? 0,
      rules.attackCosts(facts, blows).length,
    ];
  };
  expect([shoot(9, 20), shoot(10, 10), shoot(10, 11)]).toEqual([
    [0, 1],
    [-4, 2],
    [0, 2],
  ]);
  expect(shoot(10, 20, without("dodgeProjectiles"))).toEqual([-4, 1]);
  expect(shoot(10, 20, on, {}, tallied({ spent: used(3) }))).toEqual([-4, 1]);
  expect([shoot(2, 10, on, { actor: 1 }), shoot(20, 1, on, { target0: 1 })]).toEqual([
    [-4, 2],
    [0, 2],
  ]);
  const { targets } = rules.attackFacts(
    fighter(),
    weapon(),
    [fighter({}, on, [weapon({ parry: 2 })])],
    without("dodgeProjectiles"),
  );
  expect(targets[0]?.defences.parry?.modifiers).toMatchObject([{ value: 2 }]);
});

test("A-PHASE Sally, on 2, acts before Tam, on 5, in a shared phase; ties roll again", () => {
  const rolled = (initiative: number, ties = 1, bonus = 0, settings = on) =>
    total(rules.initiativeOf(bonus, settings, showing({ "actor.initiative": initiative, "actor.ties": ties })));
  const order = (rolls: Record<string, number>, settings = on) =>
    [tam, sally].sort((a, b) => rules.compareInitiative(rolls[a.key]!, rolls[b.key]!, settings));
  const rolls = { tam: rolled(5), sally: rolled(2) };
  const turn = (settings = on) =>
    rules
      .schedule(order(rolls), settings)
      .map(({ fighter, phase }) => `${fighter.key[0]}${phase}`)
      .join(" ");
  expect(turn()).toBe("s1 t1 t2 t3 t4 s5 t5 s9");
  expect(turn(without("phases"))).toBe("s1 s1 s1 t1 t1 t1 t1 t1");
  expect(order(rolls, { ...on, highFirst: true })).toEqual([tam, sally]);
  expect(order({ tam: rolled(3, 7), sally: rolled(3, 6) })).toEqual([sally, tam]);
  expect([rolled(3, 100), rolled(3, 1, 2), rolled(3, 1, 2, { ...on, highFirst: true })]).toEqual([3.99, 1, 5]);
});

test("A-PHASE a click lifts an action or moves the last one, and never into the past", () => {
  expect(rules.place(sally, 5, 1).chosen).toEqual([1, 9]);
  expect(rules.place(sally, 3, 2).chosen).toEqual([1, 3, 5]);
  expect(rules.place({ actions: 3, chosen: [9] }, 2, 1).chosen).toEqual([2, 9]);
  expect(() => rules.place(sally, 1, 2)).toThrow("past");
  expect(() => rules.place(sally, 10, 10)).toThrow("nothingToPlace");
  expect(() => rules.place(sally, 11, 1)).toThrow(/phase$/);
  for (const chosen of [[], [10], [1, 5, 9]])
    expect(rules.planOf(3, rules.storedPlan({ actions: 3, chosen })).chosen).toEqual(chosen);
  expect(rules.planOf(2, rules.storedPlan(sally)).chosen).toEqual([1, 5]);
});

test.each([
  [[0], "phase"],
  [[11], "phase"],
  [[1.5], "phase"],
  [[2, 2], "phaseTwice"],
  [[1, 2, 3, 4], "tooManyPhases"],
])("A-PHASE three actions cannot be placed in %j", (chosen, why) =>
  expect(() => rules.phasesOf({ actions: 3, chosen })).toThrow(new RegExp(`${why}$`)),
);

test("A-OVERFLOW Joe's 11 actions put two in one phase", () => {
  expect(rules.phasesOf({ actions: 11, chosen: [4] })).toEqual([1, 2, 3, 4, 4, 5, 6, 7, 8, 9, 10]);
  for (let actions = 0; actions <= 35; actions++) expect(rules.phasesOf(rules.evenPlan(actions))).toHaveLength(actions);
});

test("A-SLOW A-WAIT declared in phase 2, a two-action weapon fires in 3; after a wait, in 4", () => {
  expect(rules.firingPhase(tam, 2, 2)).toBe(3);
  const waited = rules.wait(tam, 2);
  expect(waited.chosen).toEqual([1, 3, 4, 5, 6]);
  expect([rules.firingPhase(waited, 3, 2), rules.firingPhase(tam, 5, 2)]).toEqual([4, null]);
});

test("A-SLOW a slow weapon must be readied, and stays so past the end of a turn", () => {
  const cannon = weapon({ actions: 2 });
  expect(() => rules.firingChanges(fighter(), cannon)).toThrow("notReady");
  expect(rules.readyChanges(fighter(), cannon)).toMatchObject([{ add: { turn: 1 } }, { add: { weapon: "w" } }]);
  const readying = { a: { weapon: "w" } };
  expect(rules.firingChanges(tallied({ readying, spent: used(3), turn: 2 }), cannon)).toMatchObject([
    { add: { turn: 2 } },
    { path: "advanced.readying.a", remove: {} },
  ]);
  expect(() => rules.firingChanges(tallied({ readying, spent: used(3) }), cannon)).toThrow("noAction");
});

test("A-MISSILE a hit destroys the volley on 80 with missiles and 40 otherwise, with one try at each missile", () => {
  const volley = (settings = on) =>
    rules.attackFacts(fighter(), weapon({ kind: "missile", volley: 3 }), [fighter()], settings);
  const arriving = (kind: string, blast: number, strike = 10) => {
    const facts = rules.withShooter(volley(), [0, 1, 2], fighter(), weapon({ kind }));
    const faces = { "actor.strike": 15, "shooter0.strike": strike, "shooter0.blast": blast };
    const dice = { roll: (thrown, id) => faces[id] ?? thrown.count };
    return rules.attack.resolve(facts, plain, dice).blows[0]?.damage;
  };
  expect([80, 81].map((blast) => arriving("missile", blast))).toEqual([0, 2]);
  expect([40, 41].map((blast) => arriving("projectile", blast))).toEqual([0, 2]);
  expect(arriving("missile", 1, 9)).toBe(3);
  const again = (facts, prepared = fighter()) => rules.withShooter(facts, [0, 2], prepared, rifle);
  const twice = again(again(volley()));
  expect(twice.shooters.map(({ aimedAt }) => aimedAt)).toEqual([0, 2]);
  expect(() => again(twice)).toThrow("shotAlready");
  expect(again(twice, tallied({ turn: 2 })).shooters).toHaveLength(3);
  expect(() => again(volley(without("missiles")))).toThrow("off.missiles");
});

test("A-DODGE exact odds drive the same steps: a dodge lowers the chance to hit from 11/20 to 33/80", () => {
  const facts = rules.attackFacts(fighter(), rifle, [fighter(), fighter()], on);
  const setups = rules.strikesOf(facts, { ...plain, defences: { target1: "dodge" } });
  const hits = setups.map((setup) =>
    oddsOfSteps(rules.STRIKE_STEPS, setup).result.chance((damage) => damage !== rules.MISS),
  );
  expect(hits.map(({ fraction }) => fraction)).toEqual(["11/20", "33/80"]);
});
