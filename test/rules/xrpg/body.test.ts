import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { core, xrpg } from "../../../src/rules/index.ts";
import * as build from "../../../src/rules/xrpg/body/build.ts";
import { hybridChange, hybridOf, unitsOfHybrid } from "../../../src/rules/xrpg/body/hybrid.ts";
import { loadOf } from "../../../src/rules/xrpg/body/load.ts";
import * as motion from "../../../src/rules/xrpg/body/motion.ts";
import { prepared, item } from "./actors.ts";

const { total } = core;
const gear = (name: string, system = {}) => item("xrpgGear", name, system);

/** The stats of an actor with these changes. */
function statsWith(changes: Record<string, number>, system = {}) {
  const grants = Object.entries(changes).map(([stat, value]) => ({ stat, value }));
  return prepared({ ...system, conditions: { changed: { kind: "modifier", grants } } }).derived.stats;
}

test("X-LIFT half of what can be lifted halves speed, and a throw is power less mass", () => {
  const run = (weight: number) => total(prepared({}, [gear("Stone", { weight })]).derived.stats.run);
  expect([0, 16, 16.1, 32, 64, 65].map(run)).toEqual([2, 2, 1, 1, 0, -1]);
  expect(total(build.throwOf(statsWith({}), 2))).toBe(5);
});

test("X-LIFT tenths add up, worn armour is no burden, and a bag that is set down weighs nothing", () => {
  const coins = ["a", "b", "c"].map((name) => gear(name, { weight: 0.1, inside: "Bag", equipped: false }));
  const load = (equipped: boolean) =>
    loadOf(
      prepared({}, [...coins, gear("Bag", { holds: 5, equipped }), item("xrpgArmour", "Plate", { weight: 25 })])
        .actorData,
    );
  expect([load(true), load(false)]).toEqual([
    { carried: 25.3, burden: 0.3 },
    { carried: 25, burden: 0 },
  ]);
});

test("however containers are tangled, each item shows once and is weighed once", () => {
  const stowed = fc.record({
    inside: fc.nat(9).map(String),
    holds: fc.constantFrom(null, 5),
    equipped: fc.boolean(),
    weight: fc.nat(9),
  });
  const names = (stacks) => stacks.flatMap(({ item: { id }, contents }) => [id, ...names(contents)]);
  fc.assert(
    fc.property(fc.array(stowed, { maxLength: 9 }), (systems) => {
      const items = systems.map((system, index) => gear(String(index), system));
      const stacks = core.packed(items as never[]);
      expect(names(stacks).sort()).toEqual(items.map(({ id }) => id));
      expect(core.weightOfAll(stacks)).toBe(systems.reduce((sum, { weight }) => sum + weight, 0));
    }),
    { seed: 1997 },
  );
});

test("X-SPEED X-ACCEL X-TURN from rest a runner covers a quarter of their speed in 1 s and all of it in 2 s", () => {
  const stats = statsWith({ run: 1 });
  const run = motion.motionOf(stats, "run");
  expect([1, 2, 3].map((seconds) => motion.metresFromRest(run, seconds))).toEqual([2, 8, 16]);
  expect([run.acceleration, run.braking, run.turn45, run.turn90].map(total)).toEqual([2, 3, 2, 1]);
  const onIce = (changes) => total(motion.motionOf(statsWith({ run: 4, ...changes }), "run", "ice").acceleration);
  expect([onIce({}), onIce({ traction: 2 })]).toEqual([0, 2]);
});

test("X-ACCEL stress above PI is a blackout, and instant acceleration adds 1 to it", () => {
  const fly = (changes) => motion.motionOf(statsWith({ fly: 6, ...changes }), "fly");
  expect(fly({}).blacksOut).toBe(false);
  const instant = fly({ instantAcceleration: 1 });
  expect([instant.blacksOut, total(instant.turn90), motion.metresFromRest(instant, 1)]).toEqual([true, 6, 64]);
});

test("X-DRAG the table of resistance, less what a body slips past", () => {
  const speeds = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
  expect(speeds.map((speed) => motion.dragAt(speed, "air"))).toEqual([1, 2, 3, 4, 10, 13, 16, 19, 22, 25]);
  expect(speeds.map((speed) => motion.dragAt(speed, "water"))).toEqual([2, 4, 6, 8, 10, 12, 28, 34, 40, 46]);
  const fly = (changes) => motion.motionOf(statsWith({ fly: 12, ...changes }), "fly");
  expect([{}, { slippery: 9 }, { intangibility: 3 }].map((changes) => total(fly(changes).drag))).toEqual([22, 4, 19]);
  expect([fly({}).booms, fly({ fly: 8 }).booms, fly({}).isScoured]).toEqual([true, false, true]);
});

test("X-MOVE digging, gliding and climbing", () => {
  const stats = statsWith({ dig: 6, glide: 2 }, { kilograms: 128 });
  const found = [motion.digSpeed(stats, "dirt"), motion.glideRange(stats, 5), motion.climbSpeed(stats, "tree")];
  expect(found.map(total)).toEqual([2, 7, -3]);
  expect(total(motion.climbSpeed(statsWith({ pp: 10 }), "cliff"))).toBe(-3);
});

test("X-BODY growing keeps density, and densifying doubles it", () => {
  const density = (changes) => Math.round(xrpg.valueOf(total(build.densityOf(statsWith(changes)))));
  expect([{}, { size: 2, mass: 6 }, { mass: 1 }, { mass: -2 }].map(density)).toEqual([1000, 1000, 2000, 250]);
});

test("X-DIET X-STATUS food, years, means and standing", () => {
  expect([{}, { metabolism: 3 }, { selfSustaining: 1 }].map((changes) => build.caloriesOf(statsWith(changes)))).toEqual(
    [2000, 16000, 0],
  );
  expect(build.yearsOf(statsWith({ lifespan: -1 }))).toBe(50);
  expect([5, -2].map((income) => build.meansOf(statsWith({ income })))).toEqual([
    { income: 32, savings: 320 },
    { debt: 4 },
  ]);
  const { ss } = statsWith({ fame: 2, looks: -1 });
  expect([total(ss), ...ss.modifiers.map(({ value }) => value)]).toEqual([6, 2, -1, 1]);
});

test("X-HYBRID a span of 14 starting at 0 runs from 50 to 1,000 kg", () => {
  const scale = { base: 20 ** (1 / 14), scalar: 50 };
  expect(hybridOf(xrpg.unitsOf(50), scale)).toBeCloseTo(0);
  expect(xrpg.valueOf(unitsOfHybrid(14, scale))).toBeCloseTo(1000);
  expect(hybridChange(1, { base: 1.25, scalar: 50 })).toBeCloseTo(3.106);
});

test("a GM's override replaces all that came before, and sets the size of a track", () => {
  const { stats, tracks } = prepared({ overrides: { pi: { name: "Curse", value: 3 } } }, [
    gear("Ring", { grants: [{ stat: "pi", value: 2 }] }),
  ]).derived;
  expect([total(stats.pi), tracks.pi.max, stats.pi.modifiers.at(-1)]).toMatchObject([
    3,
    3,
    { name: "Curse", value: -4 },
  ]);
});
