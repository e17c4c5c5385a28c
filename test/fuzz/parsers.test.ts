// Whatever a user types, a parser gives a right value or a clear refusal.
import { fileURLToPath } from "node:url";
import { expect, jest, test } from "@jest/globals";
import fc from "fast-check";
import { metresIn } from "../../src/foundry/shared/adapter/distance.ts";
import { number, parseNumber, Refusal } from "../../src/rules/core/index.ts";
import { typed } from "./typed.ts";

const SYSTEM_DIR = fileURLToPath(new URL("../../dist", import.meta.url));
jest.unstable_mockModule("../../src/cli/package-paths.ts", () => ({ SYSTEM_DIR }));
const { namedIn, packActors } = await import("../../src/cli/simulate/fighters.ts");

const runs = { seed: 9, numRuns: 1000 };

test("a typed number is read as written and within its bounds, or refused by its field's name", () => {
  const shape = number(0, { min: -1e6, max: 1e6 });
  const property = fc.property(
    typed(["1", "0", "25", "000", ".", ",", "-", "−", "+", " ", "e", "x", "Infinity"]),
    (text) => {
      let value;
      try {
        value = parseNumber(shape, text, "Weight");
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return expect(error.data.field).toBe("Weight");
      }
      expect(text.trim()).toMatch(/^[-+−]?[\d.,]+$/);
      expect(value).toBe(parseFloat(text.replace("−", "-").replace(",", ".")) + 0);
      expect(Math.abs(value)).toBeLessThanOrEqual(1e6);
    },
  );
  fc.assert(property, runs);
});

test("a scene's unit is known however it is cased and spaced, and any other text is unknown", () => {
  const metres = { m: 1, metre: 1, meters: 1, ft: 0.3048, feet: 0.3048, yd: 0.9144, km: 1000, mi: 1609.344 };
  const known = fc.property(
    fc.mixedCase(fc.constantFrom(...Object.keys(metres))),
    fc.constantFrom("", " ", ". "),
    (unit, end) => {
      expect(metresIn(` ${unit}${end}`)).toBe(metres[unit.toLowerCase()]);
    },
  );
  fc.assert(known, runs);
  const unknown = fc.property(typed(Object.keys(metres)), fc.constantFrom("2", "/", "q"), (text, stray) => {
    expect(metresIn(text + stray)).toBeUndefined();
  });
  fc.assert(unknown, runs);
});

test("typed fighters are found with their counts, or the error says what is wrong", () => {
  const names = fc.constantFrom(...packActors().map(({ name }) => String(name))).filter((name) => !name.includes(","));
  const troop = fc.record({ count: fc.integer({ min: 1, max: 99 }), name: names });
  const listed = fc.property(
    fc.array(troop, { minLength: 1, maxLength: 3 }),
    fc.constantFrom(" ", " x ", "× "),
    (troops, times) => {
      expect(namedIn(troops.map(({ count, name }) => count + times + name).join(", "))).toMatchObject(troops);
    },
  );
  fc.assert(listed, { ...runs, numRuns: 50 });
  const any = fc.property(
    typed(["Bear", "wolf", "3", "0", "1.2", "1.2.3 ", ".", "-1", " ", " x ", ",", ".json"]),
    (text) => {
      let found;
      try {
        found = namedIn(text);
      } catch (error) {
        return expect(error.message).toMatch(/^(no actor in the packs|there is no file)/);
      }
      for (const { count, candidates } of found) expect([count, candidates.length]).not.toContain(NaN);
    },
  );
  fc.assert(any, { ...runs, numRuns: 200 });
});
