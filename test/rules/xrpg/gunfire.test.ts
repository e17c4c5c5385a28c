import { expect, test } from "@jest/globals";
import { xrpg } from "../../../src/rules/index.ts";
import { figure } from "./beings.ts";
import { bout, fist, foe, gifted, level, marked, sword, trained, weapon } from "./combat-support.ts";

const shooter = figure();
const gun = (system = {}) => weapon("Gun", { kind: "firearm", ownPower: 8, ownPenetration: 13, range: 50, ...system });
const bow = weapon("Bow", { kind: "missile", ownPower: 7, range: 50 });
const dodged = { ...level, strike: 3, "0.strike": 6 };
/** As 0.3.0 stored its facts. */
const stored = ({ revised: _, ...facts }) => facts;
const bleeds = ({ effects }) => effects.some(({ add }) => add?.kind === "bleeding");

test("X-DEFEND below PD 15, a bullet that loses to the dodge but rolls 3 hits the body at margin 0", () => {
  const shot = (choices = {}) => bout(shooter, gun(), foe(), choices).roll({ ...dodged, damage: 9 });
  expect(shot()).toMatchObject({ hit: true, margin: 0, damage: 4, isOutpaced: true });
  expect(shot({ part: "head" })).toMatchObject({ hit: true, part: "body", damage: 4 });
  expect(bout(shooter, gun({ strike: -2 }), foe()).roll({ ...dodged, strike: 2 }).hit).toBe(false);
  expect(bout(shooter, bow, foe()).roll(dodged).hit).toBe(false);
  const outpaces = (pd) => bout(shooter, gun(), foe({ attributes: { pd } })).outpaces;
  expect([14, 15].map(outpaces)).toEqual([true, false]);
});

test("X-DEFEND a shield parries an arrow, and nothing parries a bullet", () => {
  const guard = foe({}, [trained(), weapon("Cape", { parry: 2, tags: ["shield"] })]);
  const answers = ({ facts, choices }) => xrpg.defencesOf(facts, choices, facts.targets[0]);
  expect([bow, gun()].map((arm) => answers(bout(shooter, arm, guard)).includes("parry"))).toEqual([true, false]);
});

test("X-KNOCK a bullet throws nobody, and a blast loses only what penetration adds to its power", () => {
  const knockback = (arm) => bout(shooter, arm, foe(marked("unconscious"))).roll({ strike: 3, damage: 13 }).knockback;
  expect([gun(), gun({ radius: 1 })].map(knockback)).toEqual([undefined, 2]);
});

test("X-BLEED a penetrating hit to the body that leaves PI below 0 starts one bleeding", () => {
  const hit = (arm, damage, system = {}, items = [], choices = {}) =>
    bout(figure({ attributes: { pp: 13 } }), arm, foe(system, items), { unaware: true, ...choices }).roll({
      strike: arm === sword ? 4 : 3,
      damage,
    });
  expect([10, 11].map((roll) => bleeds(hit(gun(), roll)))).toEqual([false, true]);
  expect([hit(sword, 13), hit(fist, 13), hit(sword, 13, {}, [], { edge: "blunt" })].map(bleeds)).toEqual([
    true,
    false,
    false,
  ]);
  const spared = [
    hit(gun(), 13, marked("bleeding")),
    hit(gun(), 13, {}, [gifted("noVitals")]),
    hit(gun(), 13, { health: { pi: { value: -4 } } }),
    hit(gun(), 13, {}, [], { part: "leftLeg" }),
  ];
  expect(spared.map(bleeds)).toEqual([false, false, false, false]);
});

test("a card stored by 0.3.0 plays as it did", () => {
  expect(bout(shooter, gun(), foe(), {}, stored).roll(dodged).hit).toBe(false);
  const shot = bout(shooter, gun(), foe(), { unaware: true }, stored).roll({ strike: 3, damage: 13 });
  expect([shot.damage, shot.knockback, bleeds(shot)]).toEqual([8, 2, false]);
  const crowded = (facts) => ({ ...stored(facts), targets: [{ ...facts.targets[0], defending: 3 }] });
  expect(bout(shooter, fist, foe(), {}, crowded).defender.skill).toBe(4);
});
