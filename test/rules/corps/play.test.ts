import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { conform, oddsOf, runSteps, total } from "../../../src/rules/core/index.ts";
import * as corps from "../../../src/rules/corps/index.ts";
import { showing } from "../../support/showing.ts";
import { prepared, item, settings } from "./actors.ts";

const chosen = (given = {}) => conform(corps.attackChoices, given);
const vest = item("corpsArmour", "vest", { absorbs: 2, converts: 1 });
const foe = prepared({ melee: { base: 3, dodge: 6 } }, [vest], "corpsFoe");
const fighter = (skill = {}, system = {}) => prepared(system, [item("corpsSkill", "guns", { level: 4, ...skill })]);
const attack = (by = fighter(), weapon = {}) =>
  corps.attackFacts(by, item("corpsWeapon", "gun", { damage: 5, skills: ["guns"], ...weapon }), foe, settings);
const setup = (facts: corps.AttackFacts, given = {}) => corps.attackSetup(facts, chosen(given)).task;
const laden = (weight: number) => prepared({}, [item("corpsGear", "sack", { weight })]);

test("C-ENC the load limits for STR 1 to 10", () => {
  const limits = (band: number) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((str) => corps.loadBands(str)[band]?.limit);
  expect(limits(0)).toEqual([0, 1, 2, 4, 6, 9, 12, 16, 20, 25]);
  expect(limits(1)).toEqual([1, 2, 5, 8, 13, 18, 25, 32, 41, 50]);
  expect(limits(6)).toEqual([5, 20, 45, 80, 125, 180, 245, 320, 405, 500]);
});

test("C-ENC the penalties at STR 5 hinder only physical tasks", () => {
  const loads = [6, 7, 13, 14, 25, 26, 50, 51, 76, 101, 125, 126].map((weight) => laden(weight).derived.load);
  expect(loads.map(({ penalty, immobile }) => (immobile ? "immobile" : penalty))).toEqual([
    0,
    1,
    1,
    2,
    2,
    4,
    4,
    6,
    8,
    10,
    10,
    "immobile",
  ]);
  const difficulty = (attribute: corps.Attribute) =>
    total(corps.taskSetup(corps.attributeFacts(laden(14), attribute, settings), chosen()).difficulty);
  expect([difficulty("agl"), difficulty("awr")]).toEqual([7, 5]);
});

test("C-MOVE top speed is 9 less the penalty, and never below 0", () => {
  expect([0, 14, 76, 101, 126].map((weight) => total(laden(weight).derived.stats.speed))).toEqual([9, 7, 1, 0, 0]);
});

test("C-FORCE STR 6 pulls 180 kg, or 90 with one arm", () => {
  expect([corps.forceOf(6), corps.forceOf(6, 1)]).toEqual([
    { pull: 180, push: 90, legs: 720 },
    { pull: 90, push: 45, legs: 360 },
  ]);
});

test("C-GEAR everything carried weighs, wherever it is", () => {
  const items = [
    item("corpsGear", "a", { place: "hat", weight: 0.1, quantity: 3 }),
    item("corpsWeapon", "b", { weight: 1, equipped: false }),
  ];
  expect(prepared({}, items).derived.load.kilograms).toBe(1.3);
});

test.each([
  [4, 6, "7/10"],
  [6, 6, "1/1"],
  [2, 8, "0/1"],
  [4, 5, "9/10"],
  [1, 6, "1/10"],
])("our task rule: skill %i against Difficulty %i is %s", (skill, difficulty, fraction) => {
  const trial = { needed: corps.neededRoll(skill, difficulty, settings), shift: 0 };
  expect(oddsOf((dice) => corps.passes(trial, dice)).chance(Boolean).fraction).toBe(fraction);
});

test("our task rule: settled tasks take no die, and its figures can be replaced", () => {
  const facts = corps.attributeFacts(prepared(), "str", settings);
  expect([5, 11].map((difficulty) => corps.task.resolve(facts, chosen({ difficulty }), showing()).success)).toEqual([
    true,
    false,
  ]);
  expect(corps.neededRoll(4, 6, { ...settings, taskBase: 10, taskStep: 1 })).toBe(8);
});

test("C-FAMILIAR only the trained or familiar get the bonus out of combat", () => {
  const calm = (skill: object) =>
    total(setup(attack(fighter(skill), { ranged: true }), { outOfCombat: true }).difficulty);
  expect([calm({}), calm({ level: 0, familiar: true }), calm({ level: 0 })]).toEqual([3, 3, 5]);
});

test("C-SPORT a competition skill is 2 lower in a real fight, but not below Aptitude", () => {
  const level = (bought: number, outOfCombat: boolean) =>
    total(setup(attack(fighter({ level: bought, competition: true })), { outOfCombat }).skill);
  expect([level(4, true), level(4, false), level(2, false)]).toEqual([4, 2, 1]);
});

test("C-AVERAGE a weapon skill of 7 with no Autoweapons at AGL 6 is 4", () => {
  const shooter = fighter({ level: 7 }, { attributes: { agl: 6 } });
  const trained = prepared({}, [...shooter.actorData.items, item("corpsSkill", "auto", { averaging: true, level: 4 })]);
  const level = (by: typeof shooter, average: string) =>
    total(setup(attack(by, { averaging: "auto" }), { average }).skill);
  expect([level(shooter, "auto"), level(shooter, ""), level(trained, "auto")]).toEqual([4, 7, 5]);
});

test("C-MELEE the chosen defence is the Difficulty, and a kick deals the sheet's damage", () => {
  expect(["base", "dodge"].map((defence) => total(setup(attack(), { defence }).difficulty))).toEqual([3, 6]);
  expect(corps.unarmedWeapon(prepared({ melee: { kick: 3 } }).derived, "kick")).toMatchObject({
    damage: 3,
    lethal: false,
  });
});

test("C-BODY a d10 picks the place, whose armour absorbs and then converts", () => {
  expect([1, 2, 3, 4, 5, 10].map(corps.locationOf)).toEqual([
    "head",
    "shoulders",
    "torso",
    "torso",
    "rightArm",
    "leftShin",
  ]);
  const changes = (face: number, weapon = {}) =>
    corps.attackChanges(attack(), corps.attack.resolve(attack(fighter(), weapon), chosen(), showing(face)));
  expect(changes(4)).toEqual([
    { target: "corpsFoe", path: "body.torso.lethal", delta: 2 },
    { target: "corpsFoe", path: "body.torso.nonLethal", delta: 1 },
  ]);
  expect(changes(1)).toMatchObject([{ path: "body.head.lethal", delta: 5 }]);
  expect(changes(3, { lethal: false })).toMatchObject([{ path: "body.torso.nonLethal", delta: 3 }]);
  expect(changes(3, { damage: 1 })).toEqual([]);
});

test("C-BODY impairment counts when the part is used", () => {
  const hurt = fighter(
    {},
    { body: { rightArm: { lethal: 1, nonLethal: 1 }, leftShin: { lethal: 4 }, head: { nonLethal: 1 } } },
  );
  expect(total(setup(attack(hurt)).difficulty)).toBe(6);
  expect(total(setup(attack(hurt), { flipped: ["difficulty/leftShin"] }).difficulty)).toBe(10);
});

test("C-TRACK a HLT task uses current HLT, even when unconscious, and permanent injuries hinder", () => {
  const out = prepared({
    health: { value: 3 },
    conditions: { a: { kind: "unconscious" }, b: { kind: "injury", difficulty: 1 } },
  });
  expect(corps.taskSetup(corps.attributeFacts(out, "hlt", settings), chosen()).needed).toBe(5);
  expect(() => corps.attributeFacts(out, "str", settings)).toThrow("cannotAct");
});

test("I-NOTCH in CORPS a step turns the result, a hopeless task takes two, and more add damage", () => {
  const shifted = (difficulty: number, shifts: object, ...faces: number[]) =>
    corps.attack.resolve(attack(), chosen({ difficulty, shifts }), showing(...faces));
  expect(shifted(6, { actor: 1 }, 10, 1).hit?.lethal).toBe(5);
  expect(shifted(6, { actor: 1 }, 7, 1).hit?.lethal).toBe(6);
  expect([shifted(1, { actor: -1 }).success, shifted(1, { target: 1 }).success]).toEqual([false, false]);
  expect([shifted(20, { actor: 1 }).success, shifted(20, { actor: 2 }, 1).success]).toEqual([false, true]);
});

test("I-HEAL in CORPS Ité wakes and mends only the unconscious", () => {
  const body = { head: { lethal: 3 } };
  expect(corps.rallyChanges(prepared({ body }))).toEqual([]);
  expect(corps.rallyChanges(prepared({ body, conditions: { a: { kind: "unconscious" } } }))).toMatchObject([
    { path: "body.head.lethal", delta: -3 },
    { path: "conditions.a" },
  ]);
});

test("C-BODY the bare steps agree with the action", () => {
  const face = fc.integer({ min: 1, max: 10 });
  fc.assert(
    fc.property(face, face, face, fc.integer({ min: -2, max: 2 }), (difficulty, first, second, actor) => {
      const choices = chosen({ difficulty, shifts: { actor } });
      const { hit } = corps.attack.resolve(attack(), choices, showing(first, second));
      const { strike } = corps.attackSetup(attack(), choices);
      expect(runSteps(corps.STRIKE_STEPS, strike, showing(first, second))).toBe(
        hit ? hit.lethal + hit.nonLethal : corps.MISS,
      );
    }),
    { seed: 1 },
  );
});

test("our initiative is the skill with the weapon in hand, and then AGL", () => {
  const firearms = item("corpsSkill", "guns", { level: 4 });
  const pistol = (equipped) => item("corpsWeapon", "pistol", { skills: ["Guns"], equipped });
  const initiative = (agl, items) => total(corps.initiativeOf(prepared({ attributes: { agl } }, items)));
  expect(initiative(4, [firearms, pistol(true)])).toBe(4.04);
  expect(initiative(5, [firearms, pistol(true)])).toBe(4.05);
  expect(initiative(9, [firearms, pistol(false)])).toBe(2.09);
});

test("C-ENC C-GEAR a bag that is set down weighs nothing, and nor does what is in it", () => {
  const bag = (equipped) => item("corpsGear", "bag", { weight: 1, holds: 20, equipped });
  const rope = item("corpsGear", "rope", { weight: 6, inside: "bag", equipped: false });
  expect([true, false].map((borne) => prepared({}, [bag(borne), rope]).derived.load.kilograms)).toEqual([7, 0]);
});

test("C-SPORT a weapon is used with the skill that serves best in a real fight", () => {
  const gun = item("corpsWeapon", "gun", { skills: ["guns", "targets"] }).system;
  const used = (level: number) => {
    const sport = item("corpsSkill", "targets", { level, competition: true });
    return corps.weaponSkill(prepared({}, [item("corpsSkill", "guns", { level: 4 }), sport]).derived, gun)?.item.id;
  };
  expect([used(5), used(7)]).toEqual(["guns", "targets"]);
});

test("C-AVERAGE a skill is found by its key, or by its id if it has none", () => {
  const skills = ["auto", ""].map((key, nth) => item("corpsSkill", `id${nth}`, { key, averaging: true }));
  const { averaging } = corps.skillFacts(prepared({}, skills), "agl", settings);
  expect(averaging.map(({ key }) => key)).toEqual(["auto", "id1"]);
});

test("C-MELEE Strength changes a blow's damage, but not a shot's", () => {
  const damage = (str: number, weapon) =>
    corps.attackSetup(attack(prepared({ attributes: { str } }), weapon), chosen()).strike.damage;
  const punch = corps.unarmedWeapon(prepared().derived, "punch");
  expect([1, 5, 7, 10].map((str) => damage(str, punch))).toEqual([1, 1, 2, 3]);
  expect([1, 3, 4, 6, 10].map((str) => damage(str, {}))).toEqual([3, 4, 5, 5, 7]);
  expect(damage(10, { ranged: true })).toBe(5);
});

test("our range rule adds 2 for each doubling, and refuses a shot past eight times the range", () => {
  const shot = attack(fighter(), { ranged: true });
  const difficulties = [null, 25, 26, 50, 100, 200].map((distance) => total(setup(shot, { distance }).difficulty));
  expect(difficulties).toEqual([5, 5, 7, 7, 9, 11]);
  expect(() => corps.attack.resolve(shot, chosen({ distance: 2000 }), { roll: () => 1 })).toThrow("tooFar");
});

test("our ammunition rule: an empty gun cannot fire, and a reload draws on the spare rounds", () => {
  expect(() => attack(fighter(), { ranged: true, capacity: 6, spent: 6 })).toThrow("empty");
  const reload = (spent: number, spare: number | null) =>
    corps.reloadChanges("gun", "Gun", { ranged: true, capacity: 6, spent, spare });
  expect(reload(4, null)).toEqual([{ target: "gun", path: "spent", delta: -4 }]);
  expect(reload(4, 3)).toMatchObject([{ delta: -3 }, { path: "spare", delta: -3 }]);
  expect(() => reload(0, 3)).toThrow("full");
  expect(() => reload(4, 0)).toThrow("noSpare");
});
