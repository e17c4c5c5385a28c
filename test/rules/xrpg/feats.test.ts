import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { core, xrpg } from "../../../src/rules/index.ts";
import { loaded } from "./actors.ts";

const contender = (base: number) => ({ uuid: "", name: "", img: "", attribute: "pp", rating: core.modified(base) });
const verdict = (own: number, against: { rival?: number; difficulty?: number }, rolls: number[]) => {
  const facts = { actor: contender(own), rival: against.rival && contender(against.rival) };
  const choices = core.conform(xrpg.featChoices, { difficulty: against.difficulty });
  return xrpg.feat.resolve(facts, choices, loaded({ "actor.feat": rolls[0], "rival.feat": rolls[1] })).verdict;
};

test("X-UNIT each unit doubles: 16 m in 2 s is speed 3, or 8 m/s", () => {
  expect(xrpg.unitsOf(16) - xrpg.unitsOf(2)).toBe(3);
  expect([3, 7, 0, -2].map(xrpg.valueOf)).toEqual([8, 128, 1, 0.25]);
});

test("X-VSUM PP 6 and 7 lift 192 kg, which is not rounded up to 256; two of PP 7 make 8", () => {
  expect(xrpg.valueOf(xrpg.valueSum(6, 7))).toBeCloseTo(192);
  expect(xrpg.valueSum(6, 7)).toBeCloseTo(7.58);
  expect(xrpg.valueSum(7, 7)).toBe(8);
});

test.each([
  [10, "1d6+4"],
  [7, "1d4+3"],
  [2, "1d2"],
  [1, "1"],
  [0, "0"],
  [-3, "-3"],
  [6.4, "1d4+2"],
  [6.5, "1d4+3"],
])("X-FEAT R1 P3 P9 a rating of %d rolls %s", (rating, formula) => {
  expect(core.formulaOf(xrpg.featPool(rating))).toBe(formula);
});

test("X-FEAT a roll runs from half the rating, rounded up, to the rating", () => {
  const property = fc.property(fc.integer({ min: 1, max: 100 }), (rating) => {
    expect(core.poolRange(xrpg.featPool(rating))).toEqual({ min: Math.ceil(rating / 2), max: rating });
  });
  fc.assert(property, { seed: 6 });
});

test("X-OPPOSE 8 against 7, and 7 against difficulty 6, each have effect 1", () => {
  expect(verdict(8, { rival: 8 }, [8, 7])).toEqual({ success: true, effect: 1 });
  expect(verdict(8, { difficulty: 6 }, [7])).toEqual({ success: true, effect: 1 });
});

test("X-FEAT E17 meeting the difficulty is enough", () => {
  expect(verdict(10, { difficulty: 9 }, [9])).toEqual({ success: true, effect: 0 });
  expect(verdict(10, { difficulty: 9 }, [8])).toEqual({ success: false, effect: -1 });
});

test.each([
  [7, 6, true],
  [6, 6, false],
  [6, 7, false],
])("X-OPPOSE R6 a tie between ratings %d and %d goes to the one who acts: %s", (own, rival, success) => {
  expect(verdict(own, { rival }, [5, 5])).toEqual({ success, effect: 0 });
});

test("X-OPPOSE P9 a tie compares rounded ratings, as it does in an exchange", () => {
  expect(verdict(6.4, { rival: 6 }, [5, 5])).toEqual({ success: false, effect: 0 });
});
