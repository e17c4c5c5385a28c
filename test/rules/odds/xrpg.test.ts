import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { randomDice, runSteps } from "../../../src/rules/core/index.ts";
import { contestOdds, EXCHANGE_STEPS, exchangeOdds, featOdds, featRollOdds } from "../../../src/rules/xrpg/index.ts";
import { MISS, plainExchange, plainFeat, trackStatus, woundOdds } from "../../../src/rules/xrpg/index.ts";

const billy = exchangeOdds(plainExchange([6, 6, 6], [4, 4, 4]));
const fractionsOf = (chances: Record<string, { fraction: string }>) =>
  Object.values(chances).map(({ fraction }) => fraction);

test("X-FEAT odds follow the user's switches", () => {
  const [facts, choices] = plainFeat(10, { difficulty: 9 });
  expect(featOdds(facts, choices).success.fraction).toBe("1/3");
  expect(featOdds(facts, { ...choices, extra: { actor: 2 } }).success.fraction).toBe("4/7");
  expect(featRollOdds(facts, choices).mean()).toBeCloseTo(7.5);
});

test("X-OPPOSE a tie counts as a success only for the higher rating", () => {
  expect(fractionsOf(contestOdds(...plainFeat(9, { rival: 7 })))).toEqual(["7/10", "3/20", "3/20", "0/1"]);
  expect(featOdds(...plainFeat(9, { rival: 7 })).success.fraction).toBe("17/20");
  expect(featOdds(...plainFeat(6, { rival: 6 })).success.fraction).toBe("3/8");
});

test("X-STUN X-HEALTH the chances to stun, drop and kill depend on the health that is left", () => {
  const at = (health: number) => fractionsOf(woundOdds(billy.damage, trackStatus(health, 4)));
  // A track of 4 has no penalty down to 3, so it takes 2 damage to stun and 4 to drop.
  expect(at(4)).toEqual(["2257/3456", "53/288", "0/1"]);
  expect(at(0)).toEqual(["3101/3456", "0/1", "53/288"]);
  expect(at(-4)).toEqual(["0/1", "0/1", "0/1"]);
});

test("X-EXEMPT X-SHOCK the unhindered drop only to death or shock", () => {
  const { damage } = exchangeOdds(plainExchange([6, 10, 10], [6, 6, 5]));
  const from = (least: number) => damage.chance((dealt) => dealt >= least);
  expect(from(5).value).toBeGreaterThan(0.4);
  expect(woundOdds(damage, trackStatus(5, 5)).drop).toEqual(from(5));
  expect(fractionsOf(woundOdds(damage, trackStatus(5, 5, { unhindered: true })))).toEqual(["0/1", "0/1", "0/1"]);
  expect(woundOdds(damage, trackStatus(-1, 5, { unhindered: true }))).toMatchObject({ drop: from(4), kill: from(4) });
  // A shock of 3 against a nerve of 2 stuns, and one of 4 breaks.
  expect(woundOdds(damage, trackStatus(30, 30, { nerve: 2 }))).toMatchObject({ stun: from(3), drop: from(4) });
});

test("X-CHAIN ratings of 100 leave nothing out", () => {
  const odds = exchangeOdds(plainExchange([100, 100, 100], [100, 100, 100]));
  expect(odds.leftOut.fraction).toBe("0/1");
  expect(odds.damage.entries().map(([damage]) => damage)).toEqual([...Array(51).keys()]);
});

test("X-CHAIN rolled exchanges agree with the exact odds within sampling error", () => {
  const rating = fc.integer({ min: -1, max: 14 });
  const fighter = fc.tuple(rating, rating, rating);
  const extras = fc.record({
    guard: fc.constantFrom("active", "active", "passive", "helpless"),
    penetration: fc.option(rating),
  });
  let state = 5;
  const dice = randomDice(() => (state = (state * 16807) % 2147483647) / 2147483647);
  const runs = 2000;
  const expectNear = (count: number, chance: number) =>
    expect(Math.abs(count - runs * chance)).toBeLessThanOrEqual(5 * Math.sqrt(runs * chance * (1 - chance)));
  const property = fc.property(fighter, fighter, extras, (attacker, defender, extra) => {
    const exchange = { ...plainExchange(attacker, defender), ...extra };
    const rolled = Array.from({ length: runs }, () => runSteps(EXCHANGE_STEPS, exchange, dice));
    const { hit, damage } = exchangeOdds(exchange);
    expectNear(rolled.filter((dealt) => dealt !== MISS).length, hit.value);
    for (const [amount, { value }] of damage.entries()) {
      expectNear(rolled.filter((dealt) => Math.max(0, dealt) === amount).length, value);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 25 });
});
