import { expect, test } from "@jest/globals";
import { replayFight, simulate } from "../../../src/rules/core/simulation/index.ts";
import { corpsFights } from "../../../src/rules/corps/simulation/index.ts";
import { actorOf, packed, versus } from "../../support/fights.ts";
import { item } from "./actors.ts";

const body = (system, items = []) => actorOf(corpsFights, { name: "Body", type: "corpsFoe", system, items });
const gunman = (level, damage) =>
  body({ attributes: { agl: 9 } }, [
    item("corpsSkill", "guns", { level }),
    item("corpsWeapon", "gun", { ranged: true, damage, range: 1000, skills: ["guns"] }),
  ]);
const run = (first, second, more = {}) => simulate(corpsFights, versus(first, second, more));

test("a fight at range lasts as long as the task's odds say", () => {
  // Skill 3 against 5 hits 7 times in 10, and 20 marks always kill.
  const { length, sides } = run(gunman(3, 20), body({}), { distance: 1000, runs: 4000 });
  expect(length.mean).toBeCloseTo(10 / 7, 1);
  expect([sides[0].wins.share, sides[1].troops[0].dies]).toEqual([1, 1]);
});

test("our drop policy is a HLT task against impairment", () => {
  // The victim acts second and would win at once. 7 marks against HLT 5 are endured 7 times in 10.
  const first = gunman(9, 7);
  const second = body({ attributes: { agl: 20 } }, [
    item("corpsSkill", "guns", { level: 8 }),
    item("corpsWeapon", "gun", { ranged: true, damage: 50, range: 1000, skills: ["guns"] }),
  ]);
  const { sides } = run(first, second, { distance: 1000, runs: 4000, rules: { corpsDifficulty: 0 } });
  expect(sides[0].wins.share).toBeCloseTo(0.3, 1);
  expect(sides[1].troops[0].dies).toBe(0);
});

test("armour that no blow passes makes a draw, and a soldier beats a thug", () => {
  const zones = ["head", "shoulders", "torso", "rightArm", "leftArm", "rightLeg", "leftLeg"];
  const tank = body({ armour: Object.fromEntries(zones.map((zone) => [zone, { absorbs: 9 }])) });
  expect(run(tank, tank, { runs: 20 }).draws.share).toBe(1);
  const [soldier, thug] = ["soldier", "thug"].map((key) => packed(corpsFights, "corps-foes", key));
  expect(run(soldier, thug, { distance: 20 }).sides[0].wins.share).toBeGreaterThan(0.8);
});

test("a gunman reloads for three rounds, and stops when the spare rounds are gone", () => {
  const shooter = body({}, [item("corpsWeapon", "gun", { ranged: true, range: 1000, capacity: 2, spare: 1 })]);
  const scenario = versus(shooter, body({ attributes: { hlt: 99 } }), {
    distance: 1000,
    rules: { corpsDifficulty: 0 },
  });
  const acts = replayFight(corpsFights, scenario, 1).notes.flatMap(({ side, key }) =>
    side ? [] : key.split(".").at(-1),
  );
  expect(acts.slice(0, 7).join(" ")).toBe("hits hits reloads reloads reloads hits runs");
});
