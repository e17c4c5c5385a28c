import { expect, test } from "@jest/globals";
import { replayFight, simulate } from "../../../src/rules/core/simulation/index.ts";
import { d4Fights } from "../../../src/rules/d4/simulation/index.ts";
import { actorOf, packed, versus } from "../../support/fights.ts";
import { fromPack, hero } from "../../support/world.ts";

const foe = (key: string, count = 1) => packed(d4Fights, "d4-foes", key, count);
const wins = (first, second, more = {}) => simulate(d4Fights, versus(first, second, more)).sides[0].wins.share;
const creature = (system, items = []) => actorOf(d4Fights, hero("Test", { type: "d4Creature", system, items }));

test("D-DEFENSE the quicker of two who fall to any hit wins as often as the exact odds say", () => {
  const pools = { brawn: 1, agility: 0, speed: 2, constitution: 1 };
  const frail = (attackSpeed) => creature({ pools, stock: { hp: 0 }, bonuses: { attackSpeed } });
  // One die meets one die in 10 ways of 16, and they strike in turn: p / (1 − (1 − p)²) = 8/11.
  expect(wins(frail(20), frail(0), { runs: 20_000, distance: 1 })).toBeCloseTo(8 / 11, 1.7);
  // If ties miss, 6 ways of 16: 8/13.
  expect(wins(frail(20), frail(0), { runs: 20_000, distance: 1, rules: { d4TiesHit: false } })).toBeCloseTo(
    8 / 13,
    1.7,
  );
});

test("D-RANGE a bow gains from distance, and numbers and arms tell", () => {
  const archer = creature({}, [fromPack("d4-equipment", "bow"), fromPack("d4-skills", "marksmanship")]);
  expect(wins(archer, foe("wolf"), { distance: 100 })).toBeGreaterThan(
    wins(archer, foe("wolf"), { distance: 1 }) + 0.2,
  );
  expect(wins(foe("town-guard"), foe("bandit"))).toBeGreaterThan(0.7);
  expect(wins(foe("wolf", 3), foe("wolf"))).toBeGreaterThan(0.9);
});

test("D-UNARMED fists knock out and never kill", () => {
  const { sides } = simulate(d4Fights, versus(creature({}), creature({})));
  expect(sides.map(({ troops: [{ dies }] }) => dies)).toEqual([0, 0]);
  expect(sides[0].troops[0].falls + sides[1].troops[0].falls).toBeCloseTo(1);
});

test("D-ACTION a fighter acts in two stages of a round", () => {
  const { notes } = replayFight(d4Fights, versus(creature({}), creature({}), { distance: 1000 }), 1);
  expect(notes.flatMap(({ at, side }) => (side ? [] : at)).slice(0, 5)).toEqual([1, 1, 2, 2, 3]);
});

test("D-UNARMED unskilled fists lose to every weapon in unskilled hands", () => {
  for (const key of ["dagger", "sword", "club", "great-axe", "long-spear", "javelin", "bow", "crossbow", "pistol"]) {
    const share = wins(creature({}), creature({}, [fromPack("d4-equipment", key)]), { runs: 300 });
    expect([key, share < 0.25]).toEqual([key, true]);
  }
});

test("D-ACTION a crossbow is loaded between shots, and a shot provokes a foe in reach", () => {
  const shooter = creature({ stock: { hp: 500 } }, [fromPack("d4-equipment", "crossbow")]);
  const acts = (target) =>
    replayFight(d4Fights, versus(shooter, target), 1)
      .notes.flatMap(({ side, key }) => (side ? [] : key.split(".").at(-1)))
      .join(" ");
  expect(acts(creature({ stock: { hp: 100 }, pools: { brawn: 0 } }))).toMatch(/^((hits|misses) loads ){3}/);
  expect(acts(creature({ stock: { hp: 100 } }, [fromPack("d4-equipment", "club")]))).toMatch(
    /^provokes (hits|misses) provokes loads/,
  );
});
