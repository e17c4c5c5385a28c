import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { core, xrpg } from "../../../src/rules/index.ts";
import { prepared, loaded } from "./actors.ts";

const seeded = { seed: 1997, numRuns: 60 };
const fractions = (odds: core.Odds) =>
  Object.fromEntries(odds.entries().map(([roll, { fraction }]) => [roll, fraction]));
const spread = (rating: number, style: xrpg.FeatStyle) =>
  core.oddsOf((dice) => xrpg.rollFeat(rating, dice, "a.feat", style));
const success = (...feat: Parameters<typeof xrpg.plainFeat>) =>
  xrpg.featOdds(...xrpg.plainFeat(...feat)).success.fraction;
const thrown = (style: xrpg.FeatStyle, first: number, ...again: number[]) => {
  const more = Object.fromEntries(again.map((face, index) => [`a.feat.again${index + 1}`, face]));
  const { roll, event } = xrpg.throwFeat(10, loaded({ "a.feat": first, ...more }), "a.feat", style);
  return [roll, event];
};
const draw = { source: "luck", kind: "boost", at: 0, giver: "someone", name: "", bonus: 2, roll: "a.feat" } as const;
const lucky = (value: number, luckSpent = {}) =>
  prepared({ luckSpent, conditions: { gift: { kind: "modifier", grants: [{ stat: "luck", value }] } } });

test.each([
  [{ method: "relative" }, 10, "1d6+4"],
  [{ method: "table" }, 7, "1d4+3"],
  [{ method: "variable" }, 10, "1d4+6"],
  [{ method: "variable", randomness: 8 }, 6, "1d8-2"],
  [{ method: "fantasy" }, 10, "1d10"],
  [{ method: "fantasy" }, -2, "-2"],
  [{ method: "cards" }, 12, "1d12"],
  [{ method: "cards", faceStep: 2 }, 15, "1d12 → 1–14"],
  [{ method: "cards" }, 15, "1d13 → 3–15"],
] as const)("X-FEAT %j rolls a rating of %i as %s", (style, rating, dice) => {
  expect(xrpg.featDice(rating, style)).toBe(dice);
});

test("X-FEAT each card up to the rating is as likely as any other", () => {
  const cards = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 16];
  expect(fractions(spread(18, { method: "cards", faceStep: 3 }))).toEqual(
    Object.fromEntries(cards.map((card) => [card, "1/12"])),
  );
});

test("X-FEAT the probability method halves the weaker side's chance for each unit, exactly", () => {
  const chances = [6, 7, 8, 9, 10, 11, 4].map((rival) => success(6, { rival }, { method: "probability" }));
  expect(chances).toEqual(["1/2", "1/4", "1/8", "1/16", "1/32", "1/64", "7/8"]);
  const { win, tie } = xrpg.contestOdds(...xrpg.plainFeat(7, { rival: 6 }, { method: "probability" }));
  expect([win.fraction, tie.fraction]).toEqual(["3/4", "0/1"]);
});

test("X-CHARGE four times as long makes Max's lift of 9 sure, and at length the higher rating wins", () => {
  expect([1, 4, 8].map((charge) => xrpg.featDice(10, { charge }))).toEqual(["1d6+4", "1d2+8", "10"]);
  expect([1, 4].map((charge) => success(10, { difficulty: 9, charge }))).toEqual(["1/3", "1/1"]);
  expect(success(7, { rival: 6, charge: 8 })).toBe("1/1");
});

test("X-BREAK each further maximum adds by the reality level, on the uncharged die, and two 1s fail", () => {
  expect(thrown({ limitBreak: 1 }, 10, 6, 6, 5)).toEqual([12, "limitBreak"]);
  expect(thrown({ limitBreak: 2, charge: 4 }, 10, 6, 2)).toEqual([12, "limitBreak"]);
  expect(thrown({ limitBreak: 2 }, 10, 5)).toEqual([10, undefined]);
  expect(thrown({ fauxPas: true }, 5, 1)).toEqual([0, "fauxPas"]);
  expect(thrown({ fauxPas: true }, 5, 2)).toEqual([5, undefined]);
  expect(fractions(spread(1, { limitBreak: 2, fauxPas: true }))).toEqual({ 1: "1/1" });
});

test("X-BREAK the odds match a count by hand, and say what they leave out", () => {
  const { success: broke, leftOut } = xrpg.featOdds(...xrpg.plainFeat(10, { difficulty: 12 }, { limitBreak: 1 }));
  expect(leftOut.value).toBeGreaterThan(0);
  expect(leftOut.value).toBeLessThan(1e-9);
  expect(broke.value + leftOut.value).toBeCloseTo(1 / 216, 15);
  // A faux pas costs nothing that a 5 would have won, and an automatic feat has none.
  expect([6, 5].map((difficulty) => success(10, { difficulty }, { fauxPas: true }))).toEqual(["5/6", "1/1"]);
  // Against a rating that always rolls −5, only the faux pas loses.
  expect(success(10, { rival: -5 }, { fauxPas: true })).toBe("35/36");
  const exchange = { ...xrpg.plainExchange([6, 6, 6], [4, 4, 4], { fauxPas: true }), guard: "passive" as const };
  expect(xrpg.exchangeOdds(exchange).hit.fraction).toBe("15/16");
});

test("X-FEAT under every style the exchange's odds add up, and agree with seeded rolls", () => {
  const styles = fc.record({
    method: fc.constantFrom(...xrpg.FEAT_METHODS),
    faceStep: fc.integer({ min: 1, max: 3 }),
    limitBreak: fc.integer({ min: 0, max: 2 }),
    fauxPas: fc.boolean(),
    dumbLuck: fc.integer({ min: -1, max: 1 }),
  });
  const rating = fc.integer({ min: 4, max: 12 });
  let state = 1;
  const dice = core.randomDice(() => (state = (state * 48271) % 2147483647) / 2147483647);
  fc.assert(
    fc.property(styles, rating, rating, (style, own, other) => {
      const exchange = xrpg.plainExchange([own, own, own], [other, other, other], style);
      const { damage, leftOut } = xrpg.exchangeOdds(exchange);
      expect(leftOut.value).toBeLessThan(1e-5);
      expect(damage.chance(() => true).value + leftOut.value).toBeCloseTo(1, 12);
      const wounds = Array.from({ length: 2000 }, () => core.runSteps(xrpg.EXCHANGE_STEPS, exchange, dice) > 0);
      expect(Math.abs(wounds.filter(Boolean).length / 2000 - damage.chance((dealt) => dealt > 0).value)).toBeLessThan(
        0.05,
      );
    }),
    { ...seeded, numRuns: 25 },
  );
});

test("X-OPPOSE a rival can answer with another attribute", () => {
  const [facts, choices] = xrpg.plainFeat(6, { rival: 6 });
  facts.rival.attributes = prepared({ attributes: { ms: 14 } }).derived.stats;
  expect(xrpg.feat.ratings(facts, { ...choices, answer: "ms" })[1].label).toBe("XRPG.Stat.ms");
  expect(xrpg.featOdds(facts, { ...choices, answer: "ms" }).success.fraction).toBe("0/1");
});

test.each([
  [6, 7, 7],
  [7, 7, 8],
])("X-VSUM %i helped by %i rolls as %i: Joe and Mac never lift their stone", (own, rating, pooled) => {
  const [facts, choices] = xrpg.plainFeat(own, { difficulty: 8, charge: 8 });
  const outcome = xrpg.feat.resolve(
    { ...facts, helpers: [{ name: "Mac", rating }] },
    { ...choices, helped: true },
    core.recordedDice([]),
  );
  expect([outcome.actor.roll, outcome.verdict.success]).toEqual([pooled, pooled === 8]);
});

test("X-LUCK Dumb Luck swaps the extremes, bad luck fails a maximum, and a bonus does not save a botch", () => {
  expect(thrown({ dumbLuck: 1 }, 5)).toEqual([10, "dumbLuck"]);
  expect(thrown({ dumbLuck: 1, limitBreak: 1, fauxPas: true }, 5, 1, 3)).toEqual([11, "limitBreak"]);
  expect(thrown({ dumbLuck: -1 }, 10)).toEqual([5, "dumbLuck"]);
  expect(thrown({ dumbLuck: -1, limitBreak: 1 }, 10, 6)).toEqual([0, "fauxPas"]);
  expect(thrown({ jinx: { ...draw, kind: "jinx", bonus: 0 } }, 10)).toEqual([0, "jinx"]);
  expect(thrown({ luck: [draw] }, 7)).toEqual([9, undefined]);
  expect(thrown({ luck: [draw], fauxPas: true }, 5, 1)).toEqual([0, "fauxPas"]);
});

test("X-LUCK the bonus returns each hour, and the reroll takes the place of a session's", () => {
  const kinds = (actorData: xrpg.PreparedActor, at: number) =>
    xrpg.luckDraws(actorData, "luck", at).map(({ kind }) => kind);
  const times = [xrpg.HOUR - 1, xrpg.HOUR, xrpg.SESSION];
  const after = (units: number, kind: string) => times.map((at) => kinds(lucky(units, { card: { kind } }), at));
  expect(after(2, "boost")).toEqual([[], ["boost"], ["boost", "reroll"]]);
  expect(after(2, "reroll")).toEqual([[], [], ["boost", "reroll"]]);
  expect(after(-1, "jinx")).toEqual([[], ["jinx"], ["jinx"]]);
  expect(kinds(prepared(), 0)).toEqual([]);
});
