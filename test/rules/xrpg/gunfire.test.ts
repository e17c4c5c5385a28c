import { expect, test } from "@jest/globals";
import { xrpg } from "../../../src/rules/index.ts";
import { loadPack } from "../../../tools/packs/index.ts";
import { prepared } from "./actors.ts";
import { bout, fist, foe, gifted, level, marked, sword, trained, weapon } from "./combat-support.ts";

const shooter = prepared();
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
    bout(prepared({ attributes: { pp: 13 } }), arm, foe(system, items), { unaware: true, ...choices }).roll({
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

const packed = (key) => weapon(key, loadPack("xrpg-weapons").find(({ system }) => system.key === key).system);

test("X-RANGE eyes with no rating aim as Vision 7 does, and better Vision aims further", () => {
  const skill = (...eyes) => bout(prepared({}, eyes), packed("rifle-223"), foe(), { distance: 500 }).attacker.skill;
  expect([skill(), skill(gifted("vision", 7)), skill(gifted("vision", 9))]).toEqual([4, 4, 6]);
});

test("X-BLIND one who is deaf as well as blind cannot know which side a foe is on", () => {
  const chance = (conditions) => bout(prepared({ conditions }), fist, foe(), { sight: "located" }).blind;
  const eyes = { kind: "blinded" };
  expect([chance({ eyes }), chance({ eyes, ears: { kind: "deafened" } })]).toEqual([undefined, 50]);
});

test.each([
  ["flamethrower", [50], [51, 800]],
  ["grenade-40mm", [350], [5000]],
  ["shell-120mm", [100, 3000], [5, 3001]],
  ["sam-missile", [6000], [6001]],
])("X-RANGE the %s reaches %j m, and not %j", (key, within, beyond) => {
  const isOut = (distance) => {
    const { facts, choices } = bout(shooter, packed(key), foe(), { distance });
    return xrpg.isOutOfRange(facts, choices, facts.targets[0]);
  };
  expect([...within, ...beyond].filter(isOut)).toEqual(beyond);
});

test("X-WEAPON a machine gun fires a second's burst", () => {
  const burst = bout(shooter, packed("machine-gun-223"), foe(), { distance: 100, shots: 99 });
  expect([burst.attacker.skill, xrpg.roundsUsed(burst.facts, burst.choices)]).toEqual([10, 16]);
});

test("X-WEAPON the weak crank a crossbow, twice as slowly for each point short, but cannot draw a bow", () => {
  const empty = (key) => weapon(key, { ...packed(key).system, spent: 1 });
  const moments = [6, 7, 8, 9].map((pp) => {
    const user = prepared({ attributes: { pp } });
    const { weapon: loaded } = xrpg.reloadFacts(user, empty("medium-crossbow"));
    return [loaded.loadMoment, bout(user, empty("medium-crossbow"), foe()).facts.weapon.loadMoment];
  });
  expect(moments.flat()).toEqual([10, 10, 9, 9, 8, 8, 8, 8]);
  expect(() => xrpg.reloadFacts(shooter, empty("long-bow"))).toThrow("Refused.pull");
});

test("a card stored by 0.3.0 plays as it did", () => {
  expect(bout(shooter, gun(), foe(), {}, stored).roll(dodged).hit).toBe(false);
  const shot = bout(shooter, gun(), foe(), { unaware: true }, stored).roll({ strike: 3, damage: 13 });
  expect([shot.damage, shot.knockback, bleeds(shot)]).toEqual([8, 2, false]);
  const crowded = (facts) => ({ ...stored(facts), targets: [{ ...facts.targets[0], defending: 3 }] });
  expect(bout(shooter, fist, foe(), {}, crowded).defender.skill).toBe(4);
});
