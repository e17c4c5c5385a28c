import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { total, conform, oddsOf, runSteps } from "../../../src/rules/core/index.ts";
import * as singe from "../../../src/rules/singe/index.ts";
import { showing } from "../../support/showing.ts";
import { prepared, item, settings } from "./actors.ts";

const chosen = (given = {}) => conform(singe.taskChoices, given);
const hero = prepared({ ratings: { military: 2 } });
const foe = (system = {}) => prepared(system, [item("singeArmour", "vest", { armv: 2 })], "singeFoe");
const attack = (weapon = {}, target = foe(), by = hero) =>
  singe.attackFacts(by, item("singeWeapon", "weapon", weapon), [target], settings);
const modeOf = (facts: singe.TaskFacts, given = {}) => singe.taskSetup(facts, chosen(given)).actor.mode;

test.each([
  ["plain", ["1/20", "2/5", "1/2", "1/20"]],
  ["advantage", ["37/400", "4/25", "131/200", "37/400"]],
  ["disadvantage", ["37/400", "14/25", "51/200", "37/400"]],
] as const)("I-ROLL I-ADV the exact odds of a %s roll", (mode, fractions) => {
  const odds = oddsOf((dice) => singe.gradeIndex(singe.rollFace(singe.sideOf("actor", mode), dice)));
  expect([0, 1, 2, 3].map((grade) => odds.chance((found) => found === grade).fraction)).toEqual(fractions);
});

test("I-ADV a lone 1 or 20 overrides, and both together are a success", () => {
  expect([singe.keptFace("advantage", 1, 20), singe.keptFace("disadvantage", 20, 1)]).toEqual([10, 10]);
  expect([singe.keptFace("advantage", 1, 15), singe.keptFace("disadvantage", 20, 5)]).toEqual([1, 20]);
});

test("I-SPEC I-ADV a specialty gives Advantage, and any Disadvantage cancels any Advantage", () => {
  const sniper = prepared({}, [item("singeSpecialty", "sniping", { skill: "military" })]);
  const aimed = attack({ specialty: "sniping" }, foe(), sniper);
  expect(modeOf(aimed)).toBe("advantage");
  expect(modeOf(attack({}, foe(), sniper))).toBe("plain");
  expect(modeOf(attack({}, foe(), sniper), { flipped: ["actor-edge/sniping"] })).toBe("advantage");
  expect(modeOf(aimed, { flipped: ["actor-edge/flair", "actor-edge/hard"] })).toBe("plain");
});

test("I-ACTIONS 40 m and a grenade are three actions, and both rolls have Disadvantage", () => {
  expect(singe.actionCount(1, 40, 20)).toBe(3);
  expect(modeOf(singe.taskFacts(hero, "fieldwork"), { metres: 40 })).toBe("disadvantage");
  expect(modeOf(attack({ kind: "explosive" }), { metres: 40 })).toBe("disadvantage");
  expect(modeOf(attack(), { metres: 20 })).toBe("plain");
  expect(modeOf(attack(), { actions: 2 })).toBe("disadvantage");
});

test("I-TRAIT going past one's load or range brings Disadvantage; a gun has its own range", () => {
  const laden = (weight: number) => singe.taskFacts(prepared({}, [item("singeGear", "bag", { weight })]), "str");
  expect([modeOf(laden(10)), modeOf(laden(10.5))]).toEqual(["plain", "disadvantage"]);
  expect(modeOf(attack({ kind: "thrown" }), { distance: 11 })).toBe("disadvantage");
  expect(modeOf(attack({ kind: "firearm", range: 30 }), { distance: 30 })).toBe("plain");
});

test("I-DAMAGE I-ARMOR 5 damage against ARMV 2 takes 3 STUN, and armour never heals", () => {
  const facts = attack();
  const outcome = singe.task.resolve(facts, chosen(), showing(15, 3));
  expect(singe.taskChanges(facts, chosen(), outcome)[0]).toEqual({
    target: "singeFoe",
    path: "health.stun.value",
    delta: -3,
  });
  expect(singe.task.resolve(facts, chosen(), showing(11, 3)).results).toMatchObject([{ success: true, damage: 0 }]);
  expect([10, 11, 19, 20].map((face) => singe.dealtBy(face, null))).toEqual([1, 1, 9, 10]);
  expect(singe.task.resolve(attack({ damage: 15 }), chosen(), showing(10, 3)).results[0]?.damage).toBe(13);
});

test("I-OPPOSE the higher die wins if it succeeds; ties go to the rating, then the actor; the surprised do not roll", () => {
  const wins = (target: ReturnType<typeof foe>, ...faces: number[]) =>
    singe.task.resolve(attack({}, target), chosen(), showing(...faces)).success;
  expect([wins(foe(), 12, 11), wins(foe(), 12, 13), wins(foe(), 7)]).toEqual([true, false, false]);
  expect([2, 3].map((rflx) => wins(foe({ ratings: { rflx } }), 12, 12))).toEqual([true, false]);
  expect(wins(foe({ conditions: { a: { kind: "surprised" } } }), 10)).toBe(true);
});

test("I-PUSH a push moves the die to the nearest face of the next step and costs a point", () => {
  expect([1, 5, 15, 20].map((face) => singe.shiftedFace(face, 1))).toEqual([2, 10, 20, 20]);
  expect([1, 5, 15, 20].map((face) => singe.shiftedFace(face, -1))).toEqual([1, 1, 9, 19]);
  const facts = attack();
  const push = { by: "actor", on: "actor", pool: "military" } as const;
  const choices = singe.withPush(facts, chosen(), push);
  expect(singe.task.resolve(facts, choices, showing(4, 2)).actor).toMatchObject({ natural: 4, face: 10 });
  expect(singe.pushChanges(facts, choices)).toEqual([{ target: "singeCharacter", path: "spent.military", delta: 1 }]);
  expect(() => singe.withPush(facts, choices, push)).toThrow("onePush");
  expect(() => singe.withPush(facts, chosen(), { ...push, pool: "tech" })).toThrow("noPoints");
});

test("I-PUSH a hero can push down a foe's roll but not a hero's, and foes have no points", () => {
  const down = { by: "target0", on: "actor", pool: "military" } as const;
  const facts = attack({}, hero, foe({ ratings: { military: 5 } }));
  expect(singe.task.resolve(facts, singe.withPush(facts, chosen(), down), showing(18)).success).toBe(false);
  expect(() => singe.withPush(attack({}, hero), chosen(), down)).toThrow("againstHero");
  expect(() => singe.withPush(facts, chosen(), { ...down, by: "actor" })).toThrow("noPoints");
  const unpaid = chosen({ pushes: { actor: { pool: "military" } } });
  expect(singe.taskSetup(facts, unpaid).actor.shift).toBe(0);
});

test("I-NOTCH I-COOP Ité lifts a critical failure to a failure, then a success, and on past the top", () => {
  const lifted = (actor: number) =>
    singe.task.resolve(singe.taskFacts(hero, "fieldwork"), chosen({ shifts: { actor } }), showing(1)).actor;
  expect([lifted(1).grade, lifted(2).grade]).toEqual(["failure", "success"]);
  expect(lifted(5)).toMatchObject({ grade: "criticalSuccess", beyond: 2 });
});

test("I-DAMAGE the bare steps agree with the action", () => {
  const faces = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 4, maxLength: 4 });
  const sign = fc.integer({ min: -1, max: 1 });
  fc.assert(
    fc.property(faces, sign, sign, sign, (dice, edge, actor, target0) => {
      const choices = chosen({ extra: { "actor-edge": edge, "target0-edge": -edge }, shifts: { actor, target0 } });
      const { results } = singe.task.resolve(attack(), choices, showing(...dice));
      const { attempts } = singe.taskSetup(attack(), choices);
      expect(attempts.map((attempt) => runSteps(singe.ATTEMPT_STEPS, attempt, showing(...dice)))).toEqual(
        results.map(({ success, damage }) => (success ? damage : singe.MISS)),
      );
    }),
    { seed: 1 },
  );
});

test("I-INIT heroes who match or beat the Director go before the foes", () => {
  const director = total(singe.initiativeOf(false, showing(10)));
  expect([9, 10, 17].map((face) => total(singe.initiativeOf(true, showing(face))) > director)).toEqual([
    false,
    true,
    true,
  ]);
});

test("I-DAMAGE bare hands deal half of the die", () => {
  const dealt = (key: string, face: number) =>
    singe.task.resolve(attack({ key }), chosen({ unopposed: true }), { roll: () => face }).results[0].impact.dealt;
  expect([10, 13, 20].map((face) => dealt("unarmed", face))).toEqual([1, 2, 5]);
  expect(dealt("knife", 20)).toBe(10);
});

test("I-TRAIT nothing reaches past its longest range, and an unwieldy weapon is hindered close up", () => {
  const mode = (weapon, distance: number) =>
    singe.task.resolve(attack(weapon), chosen({ distance }), { roll: () => 5 }).actor.mode;
  const grenade = { kind: "explosive", damage: 20 };
  expect([10, 30].map((distance) => mode(grenade, distance))).toEqual(["plain", "disadvantage"]);
  expect(() => mode(grenade, 31)).toThrow("tooFar");
  expect(() => mode({ ...grenade, maxRange: 15 }, 16)).toThrow("tooFar");
  const rifle = { kind: "firearm", range: 800, minRange: 20 };
  expect([19, 20].map((distance) => mode(rifle, distance))).toEqual(["disadvantage", "plain"]);
});
