import { expect, test } from "@jest/globals";
import { fights, simulation } from "../../../src/rules/index.ts";
import { loadPack } from "../../../tools/packs/index.ts";
import { actorOf, versus } from "../../support/fights.ts";
import { fromPack, hero } from "../../support/world.ts";

const sword = fromPack("xrpg-weapons", "long-sword");
const [animals, archetypes, races] = ["animals", "archetypes", "races"].map((pack) => loadPack(`xrpg-${pack}`));
const people = races.map((race) => hero(race.name, { items: [race, sword] }));
const everyone = [...animals, ...archetypes, ...people, hero("Unarmed")];

function winsOf(first: string, second: string, runs = 500) {
  const troop = (typed: string) => {
    const [, count = 1, wanted] = /^(?:(\d+) )?(.*)$/.exec(typed) ?? [];
    return actorOf(
      fights.xrpg,
      everyone.find(({ name }) => name === wanted),
      Number(count),
    );
  };
  return simulation.simulate(fights.xrpg, versus(troop(first), troop(second), { runs })).sides[0].wins.share;
}

test.each([
  ["Bear", "20 Bat", 0.99],
  ["Bear", "Lion", 0.6],
  ["Lion", "Wolf", 0.85],
  ["Bear", "3 Wolf", 0.9],
  ["Bear", "Burglar", 0.5],
  ["Lion", "Healer", 0.75],
  ["Crocodile", "Healer", 0.75],
  ["Knight", "Bear", 0.7],
  ["Elephant", "Knight", 0.9],
  ["Killer Whale", "Knight", 0.8],
  ["Horse", "Wolf", 0.7],
  ["Lion", "Horse", 0.7],
  ["8 Wolf", "Healer", 0.7],
  ["10 Wolf", "Lion", 0.7],
  ["20 Wolf", "Bear", 0.7],
  ["50 Wolf", "Knight", 0.7],
  ["Wolf", "Falcon", 0.75],
  ["Wolf", "Unarmed", 0.5],
  ["Condor", "Vulture", 0.5],
  ["Crocodile", "Viper", 0.9],
  ["Gorilla", "Unarmed", 0.9],
  ["Elephant", "3 Lion", 0.9],
  ["Elephant", "Burglar", 0.7],
  ["Killer Whale", "Great White Shark", 0.75],
  ["Great White Shark", "Tiger Shark", 0.75],
  ["Human", "Unarmed", 0.7],
  ["Dwarven", "Human", 0.55],
  ["Knight", "Burglar", 0.75],
  ["Knight", "3 Human", 0.75],
])("P2: %s beats %s at least %d of the time", (first, second, share) => {
  expect(winsOf(first, second)).toBeGreaterThanOrEqual(share);
});

test("P2: no animal mostly beats one of a hundred times its weight", () => {
  const upsets = animals.flatMap((small) =>
    animals
      .filter(
        (large) => large.system.kilograms >= 100 * small.system.kilograms && winsOf(small.name, large.name, 100) > 0.5,
      )
      .map((large) => `${small.name} beats ${large.name}`),
  );
  expect(upsets).toEqual([]);
});

test("no race makes a swordsman hopeless or unbeatable, and every archetype beats an ordinary one", () => {
  for (const { name } of races) expect(Math.abs(winsOf(name, "Human") - 0.5)).toBeLessThan(0.3);
  for (const { name } of archetypes) expect(winsOf(name, "Human")).toBeGreaterThan(0.6);
});
