import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { oddsOf, oddsOfPool, oddsOfSteps, pool, poolTotal, Refusal, runSteps } from "../../../src/rules/core/index.ts";
import type { Dice, Odds, Outcome, Pool, RollStep } from "../../../src/rules/core/index.ts";
import { gcd, minus, over, plus, ratio, times } from "../../../src/rules/core/odds/whole.ts";

const SEED = { seed: 20, numRuns: 150 };
const d4 = pool(1, 4);
const d6 = pool(1, 6);

const fractions = <T extends Outcome>(odds: Odds<T>) => odds.entries().map(([is, { fraction }]) => [is, fraction]);

function everyThrow(count: number, faces: number): number[][] {
  if (count === 0) return [[]];
  return everyThrow(count - 1, faces).flatMap((rest) => Array.from({ length: faces }, (_, i) => [...rest, i + 1]));
}

/** Rolls again for as long as the die shows `again`. */
function openEnded(dice: Dice, die: Pool, again: number, who = "a") {
  let sum = 0;
  for (let turn = 0; ; turn++) {
    const roll = dice.roll(die, `${who}.${turn}`);
    sum += roll;
    if (roll !== again) return sum;
  }
}

describe("whole numbers", () => {
  test("stay exact across the end of the safe doubles", () => {
    const near = fc.constantFrom(0n, 94906265n, 2n ** 52n, 2n ** 53n, 3n ** 50n);
    const big = fc.tuple(near, fc.bigInt(-3n, 3n)).map(([at, off]) => (at + off < 1n ? 1n : at + off));
    const whole = (value: bigint) => (value < 2n ** 53n ? Number(value) : value);
    const property = fc.property(big, big, (a, b) => {
      expect(plus(whole(a), whole(b))).toBe(whole(a + b));
      expect(times(whole(a), whole(b))).toBe(whole(a * b));
      expect(minus(whole(a + b), whole(b))).toBe(whole(a));
      expect(over(whole(a * b), whole(b))).toBe(whole(a));
      expect(gcd(whole(a * b), whole(a * (b + 1n)))).toBe(whole(a));
    });
    fc.assert(property, SEED);
    expect(ratio(10n ** 400n, 4n * 10n ** 400n)).toBeCloseTo(0.25, 15);
  });
});

describe("pools", () => {
  test("agree with a count of every throw, whatever is kept", () => {
    for (let count = 0; count <= 5; count++)
      for (const faces of [1, 2, 3, 4, 6])
        for (const keep of [undefined, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6]) {
          const thrown = { count, faces, add: -2, keep };
          const totals = everyThrow(count, faces).map((results) => poolTotal(thrown, results));
          const listed = oddsOf((dice) => totals[dice.roll(pool(1, totals.length), "which") - 1]);
          expect([thrown, fractions(oddsOfPool(thrown))]).toEqual([thrown, fractions(listed)]);
        }
  });

  test("give the D4 answers with Fortune and Calamity", () => {
    const reaches10 = (count: number, keep?: number) =>
      oddsOfPool({ ...pool(count, 4), keep }).chance((sum) => sum >= 10).fraction;
    expect([reaches10(3), reaches10(5), reaches10(6, 5), reaches10(6, -4)]).toEqual([
      "5/32",
      "903/1024",
      "973/1024",
      "873/4096",
    ]);
  });

  test("stay exact with 40 dice, down to the least likely total", () => {
    const odds = oddsOfPool({ ...pool(40, 4), keep: 30 });
    expect(odds.chance((sum) => sum === 30).fraction).toBe(`1/${4n ** 40n}`);
    expect(odds.chance((sum) => sum === 31).fraction).toBe(`5/${4n ** 40n / 8n}`);
    expect(odds.leftOut.fraction).toBe("0/1");
    expect(oddsOfPool(pool(40, 4)).mean()).toBeCloseTo(100, 10);
  });

  test.each([pool(1.5, 6), pool(-1, 6), pool(1, 0), pool(1, NaN)])("%j is no pool", (thrown) => {
    expect(() => oddsOfPool(thrown)).toThrow(/is not a pool of dice/);
  });
});

describe("rules", () => {
  test("may ask for a varying number of throws", () => {
    const odds = oddsOf((dice) => (dice.roll(d4, "a") < 4 ? "miss" : dice.roll(d6, "b") > 4 ? "crit" : "hit"));
    expect(fractions(odds)).toEqual([
      ["crit", "1/12"],
      ["hit", "1/6"],
      ["miss", "3/4"],
    ]);
    expect(fractions(odds.map((outcome) => outcome !== "miss"))).toEqual([
      [false, "3/4"],
      [true, "1/4"],
    ]);
  });

  test("may need no dice", () => {
    const odds = oddsOf(() => 7);
    expect(odds.chance((value) => value === 7)).toEqual({ fraction: "1/1", value: 1 });
    expect(odds.chance((value) => value === 8)).toEqual({ fraction: "0/1", value: 0 });
  });

  test("are not cut for being unlikely if they make few throws", () => {
    const odds = oddsOf((dice) => dice.roll(pool(30, 4), "a") - dice.roll(pool(30, 4), "b"));
    expect(odds.leftOut.fraction).toBe("0/1");
    expect(odds.chance((lead) => lead === 90).fraction).toBe(`1/${4n ** 60n}`);
  });

  test.each([1, 3, 4])("end when they reroll every %i, and say what is left out", (again) => {
    const odds = oddsOf((dice) => openEnded(dice, d4, again));
    expect(odds.leftOut.fraction).toBe(`1/${4 ** 15}`);
    expect(odds.mean()).toBeCloseTo(10 / 3, 6);
    expect(oddsOf((dice) => openEnded(dice, d4, again), 1e-3).leftOut.fraction).toBe("1/1024");
  });

  test("bracket the true chance when two open-ended rolls meet", () => {
    const odds = oddsOf((dice) => openEnded(dice, d6, 6, "a") === openEnded(dice, d6, 6, "b"));
    const tie = odds.chance((tied) => tied).value;
    expect(tie).toBeLessThan(1 / 7);
    expect(tie + odds.leftOut.value).toBeGreaterThan(1 / 7);
    expect(odds.leftOut.value).toBeLessThan(1e-6);
  });

  test("are refused if they never end or are too large", () => {
    for (const huge of [pool(1000, 6), pool(1, 1e9)]) expect(() => oddsOfPool(huge)).toThrow(Refusal);
    expect(() => oddsOf((dice) => dice.roll(pool(1, 4000), "a") > dice.roll(pool(1, 4000), "b"))).toThrow(Refusal);
    const endless = (dice: Dice) => {
      for (let turn = 0; ; turn++) dice.roll(d6, `a.${turn}`);
    };
    expect(() => oddsOf(endless)).toThrow(Refusal);
  });

  test("cannot use one id twice, which a real roll would answer with the same dice", () => {
    expect(() => oddsOf((dice) => dice.roll(d6, "a") + dice.roll(d6, "a"))).toThrow(/"a" repeats/);
  });
});

describe("steps", () => {
  const steps: RollStep<number[]>[] = [0, 1, 2].map((index) => (faces, previous, dice) => {
    const roll = dice.roll(pool(1 + (previous % 2), faces[index] + previous), `${index}.first`);
    return roll % 3 ? roll % 5 : dice.roll(d4, `${index}.second`);
  });

  test("give at each step the odds of running the steps so far as one rule", () => {
    const property = fc.property(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 3, maxLength: 3 }), (faces) => {
      const whole = [1, 2, 3].map((count) => oddsOf((dice) => runSteps(steps.slice(0, count), faces, dice), 0));
      const odds = oddsOfSteps(steps, faces);
      expect(odds.steps.map(fractions)).toEqual(whole.map(fractions));
      expect(odds.result).toBe(odds.steps[2]);
    });
    fc.assert(property, { ...SEED, numRuns: 20 });
  });

  test("carry what was left out to the end", () => {
    const first: RollStep<null> = (_, __, dice) => openEnded(dice, d4, 4);
    const odds = oddsOfSteps([first, (_, sum, dice) => sum + dice.roll(d6, "b")], null, 1e-3);
    expect(odds.result.leftOut.fraction).toBe("1/1024");
  });
});
