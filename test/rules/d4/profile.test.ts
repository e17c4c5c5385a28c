import { expect, test } from "@jest/globals";
import { total } from "../../../src/rules/core/index.ts";
import * as d4 from "../../../src/rules/d4/index.ts";
import { change, prepared, item, settings, summing } from "./support.ts";

const all = (dice: number) => ({ pools: Object.fromEntries(d4.POOLS.map((name) => [name, dice])) });
const problems = ({ actorData }: d4.PreparedActor, creating = true) =>
  d4.problemsOf(actorData, settings, creating).map(({ key }) => key.replace("XRPG.D4.Problem.", ""));
const human = item("d4Bloodline", { languages: ["common"] });

test("D-POOL pools run from 0 to 9, with 28 at creation and 36 in all", () => {
  expect(() => prepared({ pools: { brawn: 10 } })).toThrow("XRPG.Invalid.max");
  expect(problems(prepared({}, [human]))).toEqual([]);
  expect(problems(prepared(all(5), [human]))).toEqual(["creation"]);
  expect(problems(prepared(all(5), [human]), false)).toEqual([]);
  expect(problems(prepared(all(6)), false)).toEqual(["bloodline", "total"]);
});

test("D-LOAD Brawn 3 carries 32, 65, 97 and 130 lb, and is stuck above", () => {
  expect(d4.loadLimits(130)).toEqual([32, 65, 97, 130]);
  expect(d4.loadLimits(4551)).toEqual([1137, 2275, 3413, 4551]);
  const carrying = (weight: number) => prepared({ pools: { brawn: 3 } }, [item("d4Gear", { weight })]).derived;
  expect([32, 33, 97, 130, 131].map((pounds) => d4.loadFactor(carrying(pounds).load))).toEqual([1, 0.75, 0.5, 0.25, 0]);
  expect([130, 131].map((pounds) => d4.canAct(carrying(pounds)))).toEqual([true, false]);
});

test("D-INT D-CON D-RES D-SENSE the rows for 5 dice, which a GM may edit", () => {
  expect(prepared(all(5)).derived.lookups).toMatchObject({
    languages: 8,
    skills: 40,
    hpModifier: -1,
    shock: 50,
    revival: 45,
    venom: -1,
    spellFailure: 50,
    mental: -5,
    lowLight: -3,
    acuity: 15,
  });
  const edited = { ...settings, tables: { ...settings.tables, ignorePain: { 5: 25 } } };
  expect(prepared(all(5), [], edited).derived.lookups.ignorePain).toBe(25);
});

test("D-LANG D-INT the bloodline's languages are free, Druidic is for druids, and skills need Intellect", () => {
  const tongues = ["common", "elven", "orc"].map((key) => item("d4Language", { key }));
  const dim = { pools: { intellect: 1 } };
  expect(problems(prepared(dim, [human, ...tongues.slice(0, 2)]))).toEqual([]);
  expect(problems(prepared(dim, [human, ...tongues, item("d4Skill", { minimumIntellect: 2 })]))).toEqual([
    "languages",
    "minimum.intellect",
  ]);
  const druidic = item("d4Language", { requires: "druidry" });
  expect(problems(prepared({}, [human, druidic]))).toEqual(["secretLanguage"]);
  expect(problems(prepared({}, [human, druidic, item("d4Skill", { key: "druidry" })]))).toEqual([]);
});

test("D-BLOOD adjustments are halved away from 0, or taken as printed, and leave 1 to 9 dice", () => {
  const dhampyre = item("d4Bloodline", {
    hp: 0,
    size: "small",
    adjustments: { intellect: -2, brawn: -5, constitution: 5, agility: 1, speed: 1 },
  });
  const { derived, actorData } = prepared({}, [dhampyre]);
  expect(derived).toMatchObject({
    pools: { brawn: 1, intellect: 3, constitution: 7, agility: 5 },
    health: { max: 6 },
    size: "small",
  });
  expect(d4.budgetsOf(actorData, settings).total.used).toBe(29);
  expect(prepared({}, [dhampyre], { ...settings, printedAdjustments: true }).derived.pools).toMatchObject({
    brawn: 1,
    intellect: 2,
    constitution: 9,
  });
});

test("D-BLOOD a new bloodline takes away only the old one's traits", () => {
  const owned = ["fragile", "quiet", "own"].map((key) => item("d4Trait", { key }, key));
  const { actorData } = prepared({}, [item("d4Bloodline", { traitKeys: ["fragile", "quiet"] }, "elf"), ...owned]);
  const next = item("d4Bloodline", { traitKeys: ["quiet", "swift"], languages: ["common"] });
  expect(d4.bloodlineSwap(actorData, next.system)).toEqual({
    remove: ["elf", "fragile"],
    traits: ["swift"],
    languages: ["common"],
  });
});

test("D-TRAIT minimums, bans on magic, extra skills and advancement", () => {
  const having = (trait: object, data = {}, kind = "skill") =>
    prepared(data, [human, item("d4Trait", trait), item("d4Skill", { kind })]);
  expect(problems(having({ minimums: [{ pool: "constitution", minimum: 5 }] }))).toEqual(["minimum.constitution"]);
  expect(problems(having({ feature: "runesOnly" }, {}, "magic"))).toEqual(["barred"]);
  expect(problems(having({ feature: "runesOnly" }, {}, "rune"))).toEqual([]);
  expect(problems(having({ feature: "noMagic" }, {}, "rune"))).toEqual(["barred"]);
  expect(
    ["child", "teenager", "adult"].map((age) => d4.extraSkills(having({ feature: "quickStart" }, { age }).actorData)),
  ).toEqual([0, 1, 2]);
  const { actorData } = having({ feature: "slowGrowth", skillChart: ["intellect"] });
  expect(d4.advancementOf(actorData, "intellect")).toEqual({ chart: "skill", steps: [4, 5] });
  expect(d4.advancementOf(actorData, "speed")).toEqual({ chart: "ability", steps: [1, 2] });
});

test("D-TRAIT one nano power runs at a time and lingers ten minutes", () => {
  const power = (id: string, value: number) =>
    item("d4Skill", { kind: "nano", grants: [{ stat: "sight", value }] }, id);
  const gnome = prepared({ conditions: { on: { kind: "nano", item: "one" } } }, [
    item("d4Trait", { feature: "nano" }),
    power("one", 1),
    power("two", 2),
  ]);
  expect(total(gnome.derived.stats.sight)).toBe(1);
  expect(d4.nanoChanges(gnome, "two", 100)).toMatchObject([
    { path: "conditions.on", remove: {} },
    { add: { item: "two", endsAt: 700 } },
  ]);
  expect(() => d4.nanoChanges(prepared(), "two")).toThrow("noNano");
});

test("D-BODY a height roll of 13 gives 7 weight dice", () => {
  const man = { name: "", inches: 60, count: 2, faces: 12, pounds: 130, weightFaces: 8 };
  const dice = {
    roll: (pool: { count: number; add: number }, id: string) =>
      id === "actor.height" ? 13 : pool.count * 4 + pool.add,
  };
  expect(d4.rollBody(man, dice)).toEqual({ inches: 73, pounds: 158 });
});

test("D-RECON 11 of 27 HP become 12 of 29 when Constitution goes from 10 to 11", () => {
  expect(d4.alteredMax(27, 10, 11)).toBe(29);
  expect(d4.alteredHealth({ value: 11, max: 27 }, 29)).toBe(12);
  expect(prepared({}, [item("d4Gear", { grants: [{ stat: "constitution", value: 1 }] })]).derived.health.max).toBe(12);
});

test("D-RECON wounds keep their share of an altered maximum, and come back exactly when it ends", () => {
  const belt = [item("d4Gear", { grants: [{ stat: "constitution", value: 1 }] })];
  expect(prepared({ health: { value: 5 } }, belt).derived.health).toEqual({ value: 6, max: 12 });
  expect(prepared({ health: { value: 5 } }).derived.health).toEqual({ value: 5, max: 10 });
  expect(prepared({ health: { value: 6, altered: 1 } }, belt).derived.health.value).toBe(6);
  expect(prepared({ health: { value: 6, altered: 1 } }).derived.health.value).toBe(5);
});

test("D-FATIGUE stamina −1, −3 and −19 are stages 1, 2 and 10; each takes a die and no HP", () => {
  expect([0, -1, -3, -19].map(d4.fatigueOf)).toEqual([0, 1, 2, 10]);
  expect(prepared({ stamina: { value: -3 } }).derived).toMatchObject({ pools: { brawn: 2 }, health: { max: 10 } });
  expect(prepared({ stamina: { value: -19 } }).derived.statuses).toContain("dying");
  expect([9, 10, 20, 30].map((minutes) => d4.staminaAfter({ value: -3, max: 15 }, minutes))).toEqual([-3, -1, 0, 15]);
});

test("D-HP temporary HP goes first; the dying bleed until stable or dead", () => {
  expect(d4.damageChanges(prepared({ health: { temp: 3 } }), 5)).toEqual([
    change("health.temp", -3),
    change("health.value", -2),
  ]);
  expect(d4.roundEndChanges(prepared({ health: { value: 0 }, effort: 2 }), settings)).toEqual([
    change("effort", -2),
    change("health.value", -1),
  ]);
  const stable = prepared({ health: { value: -2 }, conditions: { stable: { kind: "stable" } } });
  expect(d4.roundEndChanges(stable, settings)).toEqual([]);
  expect(d4.damageChanges(stable, 1)[1]).toMatchObject({ path: "conditions.stable", remove: {} });
  expect([...prepared({ health: { value: -12 } }).derived.statuses]).toEqual(["dead"]);
});

test("D-REST a maximum of 10 at +2 heals 3; three rests at 14 and +1 heal 7", () => {
  expect([d4.restHealing(10, 2, 1), d4.restHealing(14, 1, 3), d4.restHealing(14, 1, 4)]).toEqual([3, 7, 9]);
  expect([-3, -2, -1, 0, 6].map((modifier) => d4.restHealing(10, modifier, 3))).toEqual([1, 1, 3, 3, 15]);
  expect(d4.longRestChanges(prepared({ health: { value: 1 }, stamina: { value: -3 } }), 1)).toEqual([
    change("health.value", 2),
    change("stamina.value", 18),
  ]);
  expect(() => d4.longRestChanges(prepared(), -1)).toThrow("XRPG.Invalid.min");
});

test("D-AID heals until the patient is whole or drained, or the time is up", () => {
  const hurt = (value: number) => prepared({ health: { value: 1 }, stamina: { value } });
  expect(d4.aid(hurt(15), 4, 10)).toEqual({
    rounds: 2,
    changes: [change("health.value", 9), change("stamina.value", -2)],
  });
  expect(d4.aid(hurt(8), 1, 10).changes).toEqual([change("health.value", 4), change("stamina.value", -8)]);
  expect(d4.aid(hurt(0), 5, 1).changes).toEqual([change("health.value", 7)]);
});

test("D-REGEN only the best grade counts, and burns take twice as long", () => {
  const grants = [2, 3].map((value) => ({ stat: "regeneration", value }));
  expect(total(prepared({}, [item("d4Trait", { grants })]).derived.stats.regeneration)).toBe(3);
  expect([1, 2, 3, 4, 5].map((grade) => d4.regenerationTime(grade, "crippling"))).toEqual([null, 28800, 600, 60, 6]);
  expect(d4.regenerationTime(5, "limb", true)).toBe(120);
});

test("D-CON D-RES percent rolls; revivals are limited and one failure is final", () => {
  const choices = { flipped: [], extra: {}, effort: {}, shifts: {} };
  const passes = (kind: d4.ChanceFacts["kind"], roll: number) =>
    d4.chance.resolve(d4.chanceFacts(prepared(), kind, settings), choices, summing({ "actor.chance": roll })).success;
  expect([passes("shock", 50), passes("shock", 51), passes("spellFailure", 60), passes("spellFailure", 61)]).toEqual([
    true,
    false,
    false,
    true,
  ]);
  const corpse = (more = {}) => prepared({ health: { value: -12 }, ...more });
  const facts = d4.chanceFacts(corpse(), "revival", settings);
  expect(d4.chanceEffects(facts, true, corpse())).toEqual([change("health.value", 13), change("revivals", 1)]);
  expect(d4.chanceEffects(facts, false, corpse())).toMatchObject([{ add: { kind: "beyondRevival" } }]);
  for (const more of [{ revivals: 4 }, { conditions: { x: { kind: "beyondRevival" } } }]) {
    expect(() => d4.chanceFacts(corpse(more), "revival", settings)).toThrow("beyondRevival");
  }
});

test("D-CON the HP modifier counts toward HP", () => {
  expect([4, 5, 9].map((constitution) => prepared({ pools: { constitution } }).derived.health.max)).toEqual([
    10, 12, 17,
  ]);
});
