import { expect, test } from "@jest/globals";
import { conform, total } from "../../../src/rules/core/index.ts";
import { nextSkillRating, problemsOf } from "../../../src/rules/singe/builder.ts";
import * as singe from "../../../src/rules/singe/index.ts";
import { showing } from "../../support/showing.ts";
import { prepared, item, settings } from "./actors.ts";

const down = (kind?: string, phys = 8) =>
  prepared({ health: { stun: { value: -2 }, phys: { value: phys } }, conditions: kind ? { [kind]: { kind } } : {} });
const stun = (delta: number) => ({ path: "health.stun.value", delta });
const phys = (delta: number) => ({ path: "health.phys.value", delta });

test("I-TRAIT STR 2, RSIL 3 and PERC 1 give STUN 26, PHYS 12, 12 kg and 11 m", () => {
  const { actorData, derived } = prepared({ ratings: { str: 2, rsil: 3, perc: 1 }, spent: { rsil: 3 } });
  expect(singe.TRAITS.map((key) => total(derived.stats[key]))).toEqual([26, 12, 0, 20, 12, 11]);
  const boosted = singe.derivedDataOf(actorData, settings, (stat) =>
    stat === "rsil" ? [{ id: "drug", value: 1 }] : [],
  );
  expect(boosted.tracks.stun).toEqual({ value: 28, max: 28 });
});

test("I-ARMOR only the best armour that is worn counts", () => {
  const armours = [{ armv: 2 }, { armv: 3 }, { armv: 9, equipped: false }].map((data, id) =>
    item("singeArmour", `${id}`, data),
  );
  expect(total(prepared({}, armours).derived.stats.armv)).toBe(3);
});

test("I-BLEED at 0 STUN a character is out and loses 1 PHYS a round until dead", () => {
  expect([...prepared({ health: { stun: { value: 0 } } }).derived.statuses]).toEqual(["unconscious", "bleeding"]);
  expect(singe.roundChanges(down(), settings)).toMatchObject([phys(-1)]);
  expect(singe.roundChanges(down(), settings, 50)).toMatchObject([phys(-8)]);
  expect([...down("rallying", 0).derived.statuses]).toEqual(["dead"]);
  expect(() => singe.taskFacts(down(), "str")).toThrow("cannotAct");
});

test("I-BLEED first aid takes a success", () => {
  const facts = singe.firstAidFacts(prepared(), down());
  const after = (face: number) =>
    singe.effectChanges(facts, singe.task.resolve(facts, conform(singe.taskChoices), showing(face)));
  expect([after(9), after(10)]).toMatchObject([[], [{ add: { kind: "makeshift" } }]]);
  expect(() => singe.firstAidFacts(prepared(), prepared())).toThrow("notBleeding");
});

test("I-CARE makeshift care loses 1 PHYS a day, and a hospital restores 1", () => {
  expect(singe.roundChanges(down("makeshift"), settings)).toEqual([]);
  expect(singe.dayChanges(down("makeshift"), settings, 3)).toMatchObject([phys(-3)]);
  expect(singe.dayChanges(down(), settings)).toMatchObject([phys(-8)]);
  expect(singe.dayChanges(down("hospital"), settings)).toMatchObject([phys(1), stun(22)]);
  expect(singe.dayChanges(down("hospital"), settings, 9)).toMatchObject([
    phys(2),
    stun(22),
    { path: "conditions.hospital" },
  ]);
  expect(singe.dayChanges(down("hospital", 0), settings)).toEqual([]);
});

test("I-HEAL Ité brings back all STUN on the next round, but only for someone who is down", () => {
  expect(singe.rallyChanges(down())).toMatchObject([{ add: { kind: "rallying" } }]);
  expect(singe.roundChanges(down("rallying"), settings)).toMatchObject([stun(22), { path: "conditions.rallying" }]);
  expect(singe.rallyChanges(down(), false)).toMatchObject([stun(22)]);
  expect(singe.sceneChanges(down("rallying"), settings)).toMatchObject([stun(22), { path: "conditions.rallying" }]);
  expect([singe.rallyChanges(prepared()), singe.rallyChanges(down(undefined, 0))]).toEqual([[], []]);
});

test("I-CARE I-PUSH STUN returns after a scene to those awake, and pools refill each game", () => {
  const tired = prepared({ health: { stun: { value: 5 } }, ratings: { tech: 3 }, spent: { tech: 2 } });
  expect([singe.sceneChanges(tired, settings), singe.sceneChanges(down(), settings)]).toMatchObject([[stun(15)], []]);
  expect(tired.derived.pools.tech).toEqual({ value: 1, max: 3 });
  expect(singe.newGameChanges(tired)).toMatchObject([{ path: "spent.tech", delta: -2 }]);
});

const ratings = { str: 5, will: 5, civilian: 5, military: 4, criminal: 3, fieldwork: 2, tech: 1 };
const specialty = (skill: string) => item("singeSpecialty", skill, { skill });
const problems = (changed = {}, skills = ["civilian", "military"]) =>
  problemsOf(prepared({ ratings: { ...ratings, ...changed } }, skills.map(specialty)).actorData, settings).map(
    ({ key }) => key.replace(/.*\./, ""),
  );

test("I-ATTR ten points, at most five in one", () => {
  expect([problems(), problems({ perc: 1 }), problems({ str: 4 }), problems({ str: 6, will: 4 })]).toEqual([
    [],
    ["overspent"],
    ["unspent"],
    ["attributeCap"],
  ]);
});

test("I-SKILL the six skills are 5, 4, 3, 2, 1 and 0", () => {
  expect([problems({ streetwise: 1 }), problems({ tech: 0 })]).toEqual([["skills"], ["skills"]]);
  const next = (given: object) => nextSkillRating(prepared({ ratings: given }).actorData.system);
  expect([next({}), next({ tech: 5, civilian: 3 }), next(ratings)]).toEqual([5, 4, 0]);
});

test("I-SPEC one specialty each for the 5 and the 4", () => {
  expect(problems({}, ["civilian", "civilian", "tech"])).toEqual([
    "oneSpecialty",
    "pickSpecialty",
    "unearnedSpecialty",
  ]);
});

test("I-BIO an agent starts at 168 cm and 70 kg", () => {
  expect(prepared().actorData.system).toMatchObject({ centimetres: 168, kilograms: 70 });
});

test("I-CARE: a day of care is 24 hours from when it began, in however many steps they pass", () => {
  const DAY = singe.DAY_SECONDS;
  const caredFor = (seconds: number) =>
    prepared({ health: { stun: { value: 0 } }, conditions: { makeshift: { kind: "makeshift", seconds } } });
  const counted = (delta: number) => ({ path: "conditions.makeshift.seconds", delta });
  expect(singe.elapsedChanges(caredFor(0), settings, DAY - 10, DAY)).toMatchObject([counted(10)]);
  expect(singe.elapsedChanges(caredFor(DAY - 10), settings, 0, 10)).toMatchObject([phys(-1), counted(10)]);
  expect(singe.elapsedChanges(down(), settings, DAY - 10, DAY + 10)).toMatchObject([phys(-2)]);
  expect(singe.elapsedChanges(prepared({ health: { stun: { value: 5 } } }), settings, DAY - 10, DAY)).toEqual([]);
});
