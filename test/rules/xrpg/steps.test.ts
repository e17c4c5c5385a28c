import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { steppedEffect, steppedFeat } from "../../../src/rules/xrpg/luck-steps.ts";

test("I-NOTCH: XRPG's steps are bad failure, failure, and each 3 points of effect", () => {
  expect([-9, -4, -3, -1, 0, 2, 4].map((effect) => steppedEffect(effect, 1))).toEqual([-3, -3, 0, 0, 3, 3, 6]);
  expect([-9, -1, 0, 2, 4].map((effect) => steppedEffect(effect, -1))).toEqual([-9, -4, -1, -1, 2]);
});

test("I-NOTCH: a step up always helps, and a step down never does", () => {
  const helps = (effect: number, steps: number) =>
    steppedEffect(effect, steps) > effect && steppedEffect(effect, -steps) <= effect;
  fc.assert(fc.property(fc.integer({ min: -50, max: 50 }), fc.integer({ min: 1, max: 6 }), helps), { seed: 1 });
});

test("I-NOTCH: lowering the rival wins a lost tie, and an open roll moves by 3", () => {
  const actor = { roll: 5, rating: { base: 6, modifiers: [] } };
  const lostTie = { actor, verdict: { success: false, effect: 0 } };
  expect(steppedFeat(lostTie, { rival: -1 }).verdict).toEqual({ success: true, effect: 0 });
  expect(steppedFeat(lostTie, { actor: 1, rival: 1 })).toBe(lostTie);
  expect(steppedFeat({ actor }, { actor: 1 }).actor.roll).toBe(8);
});
