import { expect, test } from "@jest/globals";
import { core, xrpg } from "../../../src/rules/index.ts";
import * as numbers from "../../../src/rules/xrpg/harm/hazard-numbers.ts";
import { hazardShape } from "../../../src/rules/xrpg/harm/hazard-shape.ts";
import { perilOf } from "../../../src/rules/xrpg/harm/hazards.ts";
import { persuasion, persuasionChoices, persuasionFacts } from "../../../src/rules/xrpg/harm/persuasion.ts";
import { item, loaded } from "../xrpg/actors.ts";
import { after, changed, DAY, health, HOUR, kinds, person, stats, statuses } from "./support.ts";

let met = 0;

function meets(who, hazard, rolls = {}) {
  return changed(who, perilOf(who, core.conform(hazardShape, hazard), loaded(rolls), `peril${++met}`).changes);
}

const immunity = (subject: string, rank: number) =>
  item("xrpgAbility", "Immunity", { subject, rank, strength: "rank", resists: [{ track: "pi", value: 1 }] });
const human = () => person({ attributes: { pi: 5 } });

test("X-FALL E14 P9 twice the height in units, from 0 to 18", () => {
  expect([0, 0.5, 1, 3, 4, 32, 512, 1e6].map((metres) => numbers.fallDamage(metres))).toEqual([
    0, 0, 0, 3, 4, 10, 18, 18,
  ]);
  expect(numbers.fallDamage(1e6, { slippery: 2 })).toBe(20);
  expect(statuses(meets(human(), { metres: 32 }))).toEqual(["dead"]);
  expect(health(meets(human(), { metres: 32, resisted: true }))).toBe(0);
  expect(health(meets(person({ traits: { catFall: 3 } }), { metres: 32 }))).toBe(2);
});

test("X-COLLIDE the sedan meets 17 and the truck 16", () => {
  const closing = numbers.closingSpeed({ ownSpeed: 16 * 3.6, otherSpeed: 32 * 3.6, heading: "towards" });
  expect([closing, numbers.collisionPower(closing, 11), numbers.collisionPower(closing, 10)]).toEqual([48, 17, 16]);
  const crash = { hazard: "collision", ownSpeed: 57.6, otherSpeed: 115.2, otherMass: 2048, shelter: 6 };
  expect(health(meets(person(), crash, { "hazard.power": 11 }))).toBe(1);
  expect(health(meets(person(), { ...crash, otherSpeed: 57.6, heading: "along" }, { "hazard.power": 0 }))).toBe(6);
});

test("X-TEMP the power is the units away from body heat, and harms only above PI", () => {
  const power = (celsius: number, illDressed = false) =>
    numbers.temperaturePower({ celsius, bodyCelsius: 37, illDressed });
  expect([power(37), power(21), power(69), power(-27), power(1061), power(5, true)]).toEqual([0, 4, 5, 6, 10, 6]);
  const frost = { hazard: "temperature", celsius: -27, duration: 3 };
  const frozen = after(meets(human(), frost), DAY);
  expect([health(frozen), kinds(frozen)]).toEqual([2, []]);
  expect(kinds(meets(human(), { ...frost, celsius: 5 }))).toEqual([]);
  const warded = (subject: string) => person({ attributes: { pi: 5 }, items: [immunity(subject, 1)] });
  expect([kinds(meets(warded("cold"), frost)), kinds(meets(warded("fire"), frost))]).toEqual([[], ["exposed"]]);
});

test("X-COLLIDE X-FALL Stretching and a force field soften a crash and a fall", () => {
  const lost = (traits, hazard) => 6 - health(meets(person({ traits }), hazard, { "hazard.power": 14 }));
  const bodies = [{}, { stretching: 5 }, { forceField: 9 }];
  expect(bodies.map((traits) => lost(traits, { hazard: "collision" }))).toEqual([8, 3, 0]);
  expect(bodies.map((traits) => lost(traits, { metres: 8 }))).toEqual([6, 1, 0]);
});

test("X-TEMP a falcon at 20 °C and a wolf at 0 °C are unharmed, and a hard frost still tells", () => {
  const at = (pi: number, celsius: number) =>
    kinds(meets(person({ attributes: { pi } }), { hazard: "temperature", celsius }));
  expect([at(1, 20), at(4, 0), at(1, -27)]).toEqual([[], [], ["exposed"]]);
});

test("X-DIET Metabolism 4 starves 16 times as fast, and thirsts as anyone does", () => {
  const after4Hours = (lack: string) =>
    health(after(meets(person({ traits: { metabolism: 4 } }), { hazard: "deprivation", lack }), 4 * HOUR), "pe");
  expect(["food", "water"].map(after4Hours)).toEqual([5, 6]);
});

test("X-GRAV E15 each doubling is -1 and a worse fall, and a new gravity replaces the old", () => {
  const heavy = meets(human(), { hazard: "gravity", g: 4 });
  expect([stats(heavy, "pd", "ps", "pp", "run"), kinds(heavy)]).toEqual([[4, 6, 4, 0], ["gravity"]]);
  expect(health(meets(heavy, { metres: 1 }))).toBe(1);
  expect(kinds(meets(heavy, { hazard: "gravity", g: 1 }))).toEqual([]);
  expect(health(after(meets(heavy, { hazard: "gravity", g: 64 }), 2 * HOUR))).toBe(3);
});

test("X-RAD each row of doses", () => {
  const dosed = (sieverts: number, gradual = false, who = person()) =>
    meets(who, { hazard: "radiation", sieverts, gradual });
  expect([0.04, 0.05, 1, 5, 10].map((dose) => numbers.doseOf(dose, false).row)).toEqual([
    "harmless",
    "trace",
    "minor",
    "severe",
    "lethal",
  ]);
  expect([0.05, 1, 5, 10].flatMap((dose) => stats(dosed(dose), "pe"))).toEqual([6, 5, 4, 3]);
  expect(statuses(after(dosed(10), 3 * DAY))).toEqual(["dead"]);
  expect(health(after(dosed(5), 99 * DAY), "pe")).toBe(-1);
  expect(statuses(after(dosed(5, true), 99 * DAY))).toEqual(["dead"]);
  expect(stats(dosed(10, false, person({ items: [immunity("radiation", 2)] })), "pe")).toEqual([5]);
});

test.each([
  ["air", 64],
  ["water", 32 * HOUR],
  ["food", 64 * HOUR],
])("X-DEPRIVE R18 PE 6 loses a point without %s every %i s", (lack, seconds) => {
  const deprived = meets(person(), { hazard: "deprivation", lack });
  expect([seconds - 1, seconds, 3 * seconds].map((time) => health(after(deprived, time), "pe"))).toEqual([6, 5, 3]);
  expect(kinds(meets(person({ traits: { selfSustaining: 1 } }), { hazard: "deprivation", lack }))).toEqual([]);
});

test("X-DISEASE it rolls against PE, and what gets through fades day by day", () => {
  const plague = { hazard: "disease", strength: 10 };
  expect(kinds(meets(person(), plague, { "hazard.power": 6 }))).toEqual([]);
  const ill = meets(person(), plague, { "hazard.power": 9 });
  expect([0, 1, 2, 9].map((days) => health(after(ill, days * DAY), "pe"))).toEqual([3, 1, 0, 0]);
  expect(kinds(after(ill, 2 * DAY))).toEqual([]);
});

test("X-SHOCK R14 trauma is fought with power, meets integrity and deals no damage", () => {
  const faced = (strength: number, roll: number, more = {}, who = person()) =>
    meets(who, { hazard: "trauma", strength, ...more }, { "actor.feat": roll });
  expect([6, 7, 9, 12, 15].map((strength) => kinds(faced(strength, 3)).at(-1))).toEqual([
    undefined,
    "shaken",
    "stunned",
    "broken",
    "disorder",
  ]);
  expect([health(faced(15, 3), "mi"), xrpg.canAct(faced(15, 3).derived)]).toEqual([6, false]);
  expect(kinds(after(faced(15, 3), 9 * 60))).toEqual(["disorder"]);
  expect(kinds(faced(9, 9, {}, person({ attributes: { mp: 9 } })))).toEqual([]);
  expect(kinds(faced(9, 5, { exposures: 8 }))).toEqual([]);
  expect(kinds(faced(15, 3, {}, person({ traits: { ironMind: 1 } })))).toEqual([]);
});

function persuasioned(roll: number, choices = {}, target = person(), strike = 6) {
  const facts = persuasionFacts(person({ attributes: { sp: roll, ss: 7 } }), [target]);
  const rolls = {
    "actor.initiative": 4,
    "target0.initiative": 4,
    "actor.strike": strike,
    "target0.strike": 6,
    "actor.damage": roll,
  };
  return persuasion.resolve(facts, core.conform(persuasionChoices, choices), loaded(rolls))[0];
}

test("X-SWAY the effect's share of the resistance gives the tier", () => {
  const results = [5, 6, 7, 8, 9, 11, 12, 15].map((roll) => persuasioned(roll).result);
  expect(results).toEqual(["backfire", "none", "slight", "slight", "strong", "strong", "extreme", "compelled"]);
  expect([persuasioned(9, {}, person(), 5).result, persuasioned(9, {}, person(), 7).effect]).toEqual(["miss", 4]);
});

test("X-SWAY X-EXEMPT enmity and repetition at most double the resistance, and an iron mind is unmoved", () => {
  const tried = [{ stance: "hostile" }, { tries: 3 }, { stance: "sworn", tries: 99 }];
  expect(tried.map((choices) => persuasioned(15, choices).effect)).toEqual([6, 7, 3]);
  expect(persuasioned(15, {}, person({ traits: { ironMind: 1 } })).result).toBe("none");
});
