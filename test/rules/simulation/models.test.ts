import { describe, expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { core, fights, simulation } from "../../../src/rules/index.ts";
import { loadPack } from "../../../tools/packs/index.ts";
import { actorOf, versus } from "../../support/fights.ts";

const strings = JSON.parse(readFileSync("lang/en.json", "utf8"));
const stringAt = (key: string) => core.valueAt(strings, key);
const { packs } = JSON.parse(readFileSync("system.json", "utf8"));

describe.each(Object.entries(fights))("the fight model of %s", (ruleset, model) => {
  const actors = packs
    .filter(({ type, flags }) => type === "Actor" && flags.xrpg.ruleset === ruleset)
    .flatMap(({ name }) => loadPack(name))
    .filter((entry) => simulation.canFight(model, entry));
  const half = (parity: number) =>
    actors
      .filter((_, at) => at % 2 === parity)
      .slice(0, 100)
      .map((one) => actorOf(model, one));
  const brawl = versus(half(0), half(1), { runs: 5, distance: 20 });

  test("a seed repeats its fights, another does not, and no actor is changed", () => {
    const before = JSON.stringify(brawl);
    const report = simulation.simulate(model, brawl);
    expect(simulation.simulate(model, brawl)).toEqual(report);
    expect(simulation.simulate(model, { ...brawl, seed: 2 }).sides).not.toEqual(report.sides);
    expect(JSON.stringify(brawl)).toBe(before);
  });

  test("a fight leaves nothing behind for the next", () => {
    const scenario = { ...brawl, sides: brawl.sides.map(({ troops }) => ({ troops, tactics: { morale: "half" } })) };
    const arena = simulation.arenaOf(model, scenario);
    const notes = [];
    for (const fight of [1, 2]) arena.fight(simulation.seededDice(arena.seed, fight));
    arena.fight(simulation.seededDice(arena.seed, 3), notes);
    expect(notes).toEqual(simulation.replayFight(model, scenario, 3).notes);
  });

  test("it makes no difference which side is listed first", () => {
    const [one, other] = [actorOf(model, actors.at(-1), 2), actorOf(model, actors.at(-2), 2)];
    for (const foe of [one, other]) {
      const share = (side: 0 | 1, scenario) => simulation.simulate(model, scenario).sides[side].wins.share;
      const gap = share(0, versus(one, foe, { runs: 2000 })) - share(1, versus(foe, one, { runs: 2000, seed: 2 }));
      expect(Math.abs(gap)).toBeLessThan(0.06);
    }
  });

  test("every tactic and every line of a replay has its words", () => {
    const { notes } = simulation.replayFight(model, brawl, 1);
    expect(notes.length).toBeGreaterThan(0);
    for (const { key, data } of notes) {
      expect([key, typeof stringAt(key)]).toEqual([key, "string"]);
      for (const [, name] of String(stringAt(key)).matchAll(/\{(\w+)\}/g)) expect(data).toHaveProperty(name);
    }
    const tactics = Object.keys(simulation.tacticsShape(model).fields);
    expect(tactics.filter((key) => !stringAt(`XRPG.Fields.simulator.${key}`))).toEqual([]);
  });
});
