import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { orderShape } from "../../../src/rules/core/generator/index.ts";
import { actorFrom } from "../../../src/rules/core/print/stored.ts";
import { generatorAndPrinter } from "../../../src/rules/generators-and-printers.ts";
import type { Seed } from "../../support/world.ts";
import { GAMES } from "./games.ts";
import { made, refusalOf, say } from "./support.ts";

describe.each(Object.entries(generatorAndPrinter))("%s", (game, { generator }) => {
  const { budgets, verdict } = GAMES[game]!;
  const { fields } = orderShape(generator, generator.recipes.npc!);
  const choices = Object.entries(fields).flatMap(([key, shape]) =>
    shape.kind === "choice" ? [[key, shape] as const] : [],
  );
  const roles = choices.find(([key]) => key === "role")![1].options;

  test.each(roles)("a %s is legal, armed and near any budget", (role) => {
    const orders = fc.record({
      ...Object.fromEntries(choices.map(([key, { options }]) => [key, fc.constantFrom(...options)])),
      ...Object.fromEntries(Object.entries(budgets).map(([key, [min, max]]) => [key, fc.integer({ min, max })])),
      seed: fc.nat(999_999_999),
    });
    const holds = (order: Seed) => {
      const [{ data }] = made(game, { ...order, role, sheet: "character" }) as [Seed];
      const { problems, spent } = verdict(actorFrom(data) as never, order);
      expect(problems).toEqual([]);
      for (const key of Object.keys(budgets)) {
        expect(spent[key]).toBeLessThanOrEqual(order[key]);
        expect(order[key] - spent[key]!).toBeLessThanOrEqual(Math.max(2, order[key] / 20));
      }
      expect(data.items.some(({ type }: Seed) => type.endsWith("Weapon"))).toBe(true);
    };
    fc.assert(fc.property(orders, holds), { seed: 8, numRuns: 12 });
  });

  test("a seed repeats, a larger group begins alike, and its members differ", () => {
    const group = made(game, { seed: 5, count: 12, role: roles[1] });
    expect(made(game, { seed: 5, count: 3, role: roles[1] })).toEqual(group.slice(0, 3));
    expect(made(game, { seed: 6, count: 3, role: roles[1] })).not.toEqual(group.slice(0, 3));
    expect(new Set(group.map(({ data }) => data.name)).size).toBe(12);
    const builds = group.map(({ data }) => JSON.stringify([data.system, data.items]));
    expect(new Set(builds).size).toBeGreaterThan(8);
    expect(new Set(made(game, { count: roles.length - 1 }).map(({ data }) => data.img)).size).toBe(roles.length - 1);
  });

  test("every choice has a name", () => {
    for (const recipe of Object.values(generator.recipes)) {
      for (const [key, shape] of Object.entries(orderShape(generator, recipe).fields)) {
        const options = shape.kind === "choice" ? shape.options.map((option) => `${shape.labels}.${option}`) : [];
        expect(() => [`XRPG.Fields.generator.${key}`, ...options].map((label) => say(label))).not.toThrow();
      }
    }
  });
});

test("what cannot be made is refused with the reason", () => {
  expect(refusalOf(() => made("xrpg", { role: "thief", points: 100 }))).toBe(
    "100 CP is too few. Thief needs at least 150.",
  );
  expect(refusalOf(() => made("singe", { role: "spy", points: 50 }))).toMatch(
    /^Spy cannot spend 50 .* nearest is 30\.$/,
  );
  expect(refusalOf(() => made("singe", { role: "spy", points: 31 }))).toMatch(/nearest is 30/);
  expect(refusalOf(() => made("xrpg", { points: 4001 }))).toBe("points cannot be above 4000.");
  expect(refusalOf(() => made("xrpg", { count: 201 }))).toBe("count cannot be above 200.");
});

test("X-COST, X-PROF: a role shapes the build, at the world's prices", () => {
  const [warrior, mage] = ["warrior", "mage"].map((role) => made("xrpg", { role, points: 1300 })[0]!.data);
  expect(warrior.system.attributes.pp).toBeGreaterThan(mage.system.attributes.pp);
  expect(mage.system.attributes.sp).toBeGreaterThan(warrior.system.attributes.sp);
  expect(warrior.items.map(({ name }: Seed) => name)).toContain("Melee Weapons");
  const [dear] = made("xrpg", { role: "warrior", points: 1300 }, { rules: { prices: { attribute: { factor: 20 } } } });
  expect(dear!.data.system.attributes.pp).toBeLessThan(warrior.system.attributes.pp);
});

test("X-PROF: a commoner has 1,000 points unless told otherwise, and no training with weapons", () => {
  const commoners = made("xrpg", { role: "commoner", count: 8 });
  expect(commoners.map(({ budgets }) => budgets[0].total)).toEqual(Array(8).fill(1000));
  expect(made("xrpg", { role: "commoner", points: 1300 })[0]!.budgets[0].total).toBe(1300);
  expect(made("xrpg", { role: "warrior" })[0]!.budgets[0].total).toBe(1200);
  const names = commoners.flatMap(({ data }) => data.items.map(({ name }: Seed) => name));
  expect(names.filter((name) => /Melee Weapons|Knives|Staves|Polearms/.test(name))).toEqual([]);
});

test("a given name is numbered, and the largest group has no two names alike", () => {
  expect(made("singe", { name: " Guard ", count: 2 }).map(({ data }) => data.name)).toEqual(["Guard 1", "Guard 2"]);
  expect(new Set(made("singe", { count: 200 }).map(({ data }) => data.name)).size).toBe(200);
});
