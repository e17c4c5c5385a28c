import { expect, test } from "@jest/globals";
import { conform, formulaOf, total } from "../../../src/rules/core/index.ts";
import { oddsOf, oddsOfSteps } from "../../../src/rules/core/odds/index.ts";
import * as d4 from "../../../src/rules/d4/index.ts";
import { change, prepared, item, settings, summing } from "./support.ts";

const testChoices = (given = {}) => conform(d4.poolTest.choices, given) as unknown as d4.TestChoices;
const attackChoices = (given = {}) => conform(d4.attack.choices, given) as unknown as d4.AttackChoices;
const formula = (who: d4.PreparedActor, kind: Parameters<typeof d4.testFacts>[1], given = {}, choices = {}) =>
  formulaOf(d4.testPoolOf(d4.testFacts(who, kind, settings, given), testChoices(choices)));
const sword = item("d4Weapon", { requiredDice: 9, damage: { count: 2, add: 1 } });
function strike(attacker: d4.PreparedActor, weapon: typeof sword, target = prepared(), choices = {}) {
  const [first] = d4.strikesOf(d4.attackFacts(attacker, weapon, [target], settings), attackChoices(choices));
  return (
    first && { attack: formulaOf(first.attack), defence: formulaOf(first.defence), damage: formulaOf(first.damage) }
  );
}

test.each([
  [3, 0, 0, "5/32"],
  [5, 0, 0, "903/1024"],
  [5, 1, 0, "973/1024"],
  [4, 0, 2, "873/4096"],
  [5, 2, 2, "903/1024"],
])(
  "D-FORTUNE %i dice with Fortune %i and Calamity %i pass a hard test %s of the time",
  (dice, fortune, calamity, chance) => {
    const setup = { pool: d4.testPool(dice, fortune, calamity), target: 10 };
    expect(oddsOf((thrown) => d4.testStep(setup, 0, thrown)).chance((passed) => passed === 1).fraction).toBe(chance);
  },
);

test.each([-1, 31, 2.5, NaN])("D-POOL a pool of %d is refused", (dice) => {
  expect(() => d4.testPool(dice)).toThrow("XRPG.Invalid");
});

test("D-FORTUNE traits give their dice when the tag and the condition hold, and offer them otherwise", () => {
  const quiet = item("d4Trait", { luck: [{ tag: "stealth", pool: "agility", needs: "noMetal" }] }, "quiet");
  const sneak = item("d4Skill", { pools: ["agility"], tags: ["stealth"] });
  expect(formula(prepared({}, [quiet]), sneak)).toBe("5d4kh4");
  expect(formula(prepared({}, [quiet, item("d4Gear", { metalArmour: true })]), sneak)).toBe("4d4");
  expect(formula(prepared({}, [quiet]), "agility")).toBe("4d4");
  expect(formula(prepared({}, [quiet]), "agility", {}, { flipped: ["actor-luck/quiet-luck0"] })).toBe("5d4kh4");
  const sleepless = item("d4Trait", { luck: [{ tag: "perception", dice: -1, needs: "trance" }] });
  expect(formula(prepared({ conditions: { x: { kind: "trance" } } }, [sleepless]), "sight")).toBe("5d4kl4");
});

test("D-LIFT 200 lb is hard for Brawn 3", () => {
  const weak = prepared({ pools: { brawn: 3 } });
  expect(d4.testFacts(weak, "lift", settings, { pounds: 200 }).target).toBe(10);
  expect(() => d4.testFacts(weak, "lift", settings, { pounds: 231 })).toThrow("tooHeavy");
  expect([4551, 4552].map((pounds) => d4.liftOf(9, pounds, settings))).toEqual(["free", "tooHeavy"]);
});

test("D-SENSE D-ILLUSION D-SPEED each kind of test has its own dice", () => {
  const scout = prepared({ pools: { perception: 5, intellect: 2, speed: 5 } }, [
    item("d4Trait", { grants: [{ stat: "smell", value: 3 }] }),
  ]);
  const kinds = ["vibration", "details", "lowLight", "smell", "movement", "illusion", "initiative", "mental"] as const;
  expect(kinds.map((kind) => formula(scout, kind))).toEqual([
    "2d4",
    "3d4",
    "5d4-3",
    "8d4",
    "6d4",
    "2d4",
    "5d4+3",
    "4d4-6",
  ]);
  expect(formula(scout, "sound", { distance: 13 })).toBe("5d4-2");
  expect(d4.testFacts(scout, "illusion", settings).hidden).toBe(true);
});

test("D-TRAIT immunity passes a test, and a 4 on one die stores venom", () => {
  const halfling = prepared({}, [
    item("d4Trait", { immunities: ["venom"], feature: "storesVenom", luck: [{ tag: "storeVenom" }] }),
  ]);
  expect(d4.poolTest.resolve(d4.testFacts(halfling, "venom", settings), testChoices(), summing({})).success).toBe(true);
  expect(formula(halfling, "storeVenom")).toBe("2d4kh1");
  const facts = d4.testFacts(halfling, "storeVenom", settings);
  const stored = (roll: number) =>
    d4.testEffects(facts, d4.poolTest.resolve(facts, testChoices(), summing({ "actor.test": roll })));
  expect([stored(3), stored(4)]).toEqual([[], [change("storedVenom", 1)]]);
});

test("D-STAMINA effort adds to Brawn rolls only, up to 2 a round", () => {
  const straining = { effort: { actor: 2 } };
  expect([formula(prepared(), "brawn", {}, straining), formula(prepared(), "agility", {}, straining)]).toEqual([
    "4d4+2",
    "4d4",
  ]);
  const fighting = (effort: number) => ({ ...prepared({ effort }), fighting: true });
  const costs = [change("stamina.value", -1), change("effort", 1)];
  expect(d4.testCosts(d4.testFacts(fighting(1), "brawn", settings), testChoices(straining))).toEqual(costs);
  expect(d4.pushOnChanges(fighting(1))).toEqual(costs);
  expect(() => d4.pushOnChanges(fighting(2))).toThrow("effort");
});

test("D-DEFENSE D-SIZE the mean of Agility and Speed, the best guard and the difference in size", () => {
  const arms = [item("d4Gear", { block: 1 }), item("d4Weapon", { parry: 2 })];
  const small = { pools: { agility: 5, speed: 2 }, stock: { size: "small" } };
  expect(strike(prepared(), sword, prepared(small, arms))?.defence).toBe("3d4+5");
  expect(strike(prepared(small), item("d4Weapon", { kind: "shot" }), prepared(small, arms))?.defence).toBe("3d4+1");
  expect(strike(prepared(), sword, prepared({ ...small, conditions: { x: { kind: "prone" } } }, arms))?.defence).toBe(
    "3",
  );
  expect(d4.sizeRow("colossal")).toEqual({ space: 12, modifier: -15, km: 300 });
});

test("D-OFFHAND a weapon's dice follow the skill's rank, less one of Agility in the off hand", () => {
  const minimums = [
    ["agility", 2],
    ["brawn", 3],
    ["speed", 2],
  ].map(([pool, minimum]) => ({ pool, minimum }));
  const knife = item("d4Weapon", { skill: "blades", minimums });
  const ranked = (rank: number) => prepared({}, [item("d4Skill", { key: "blades", rank })]);
  expect([0, 1, 2, 3, 5].map((rank) => total(d4.attackerOf(ranked(rank), knife).dice))).toEqual([2, 4, 4, 5, 7]);
  expect(strike(ranked(1), knife, prepared(), { flipped: ["actor-dice/offHand"] })?.attack).toBe("3d4");
});

test("D-DAMAGE only dice are multiplied, a hit deals at least 1, and ties follow the setting", () => {
  expect(strike(prepared(), sword, prepared(), { multiplier: 2 })?.damage).toBe("4d4+2");
  const dice = summing({ "actor.attack": 9, "target0.defence": 9, "actor.damage": 2 });
  const blows = (tiesHit: boolean) =>
    d4.attack.resolve(
      d4.attackFacts(prepared(), sword, [prepared()], { ...settings, tiesHit }),
      attackChoices({ extra: { "actor-damage": -9 } }),
      dice,
    );
  expect(blows(true)).toEqual([{ attack: 9, defence: 9, damage: 1 }]);
  expect(blows(false)[0]?.damage).toBe(0);
});

test("D-UNARMED 1d3 plus Brawn, nonlethal unless at −4, and provokes the armed", () => {
  const fist = d4.unarmed("Fist");
  expect(strike(prepared(), fist, prepared(), { lethal: true })).toMatchObject({ attack: "3d4-4", damage: "1d3+1" });
  const facts = d4.attackFacts(prepared(), fist, [prepared({}, [sword]), prepared()], settings);
  expect(facts.targets.map(({ provoked }) => provoked)).toEqual([true, false]);
  const effects = (lethal: boolean) =>
    d4.attackEffects(facts, attackChoices({ lethal }), [{ attack: 9, defence: 1, damage: 4 }], () =>
      prepared({ health: { value: 2 } }),
    );
  expect(effects(false)).toMatchObject([change("health.value", -2), { add: { kind: "stable" } }]);
  expect(effects(true)).toEqual([change("health.value", -4)]);
});

test("D-RANGE reach strikes at 2 and not 1; five increments thrown and ten shot", () => {
  const within = (kind: string, range: number, distances: number[]) =>
    distances.filter((metres) => d4.reaches(item("d4Weapon", { kind, range }).system, metres));
  expect([within("reach", 2, [1, 2, 3]), within("thrown", 6, [30, 31]), within("shot", 6, [60, 61])]).toEqual([
    [2],
    [30],
    [60],
  ]);
  expect(() => d4.attackFacts(prepared(), sword, [{ ...prepared(), distance: 2 }], settings)).toThrow("range");
});

test("a step of Ité turns a test or an attack round, and opposed steps cancel", () => {
  const passes = (roll: number, actor: number) =>
    d4.poolTest.resolve(
      d4.testFacts(prepared(), "brawn", settings),
      testChoices({ shifts: { actor } }),
      summing({ "actor.test": roll }),
    ).success;
  expect([passes(4, 0), passes(4, 1), passes(16, -1)]).toEqual([false, true, false]);
  const dice = summing({ "actor.attack": 4, "target0.defence": 16, "actor.damage": 2 });
  const damage = (shifts: object) =>
    d4.attack.resolve(d4.attackFacts(prepared(), sword, [prepared()], settings), attackChoices({ shifts }), dice)[0]
      ?.damage;
  expect([{ actor: 1 }, { target0: -1 }, { actor: 1, target0: 1 }].map(damage)).toEqual([4, 4, 0]);
});

test("D-DEFENSE exact odds drive the same steps: one die meets one die in 10 ways of 16", () => {
  const facts = d4.attackFacts(
    prepared({ pools: { brawn: 1 } }),
    sword,
    [prepared({ pools: { agility: 1, speed: 1 } })],
    settings,
  );
  const hits = d4
    .strikesOf(facts, attackChoices())
    .map((setup) => oddsOfSteps(d4.STRIKE_STEPS, setup).result.chance((damage) => damage > 0).fraction);
  expect(hits).toEqual(["5/8"]);
});

test("a skill that names no pool rolls Intellect", () => {
  expect(formula(prepared({ pools: { intellect: 6 } }), item("d4Skill"))).toMatch(/^6d4/);
});

test("D-HP healing ends Stable once the patient is back up, and not before", () => {
  const rested = (value: number) =>
    d4.longRestChanges(prepared({ health: { value }, conditions: { stable: { kind: "stable" } } }), 1);
  expect(rested(0).map(({ path }) => path)).toEqual(["health.value", "conditions.stable"]);
  expect(rested(-3).map(({ path }) => path)).toEqual(["health.value"]);
});

test("D-DAMAGE half a point of bonus is rounded down", () => {
  expect(strike(prepared(), sword, prepared(), { extra: { "actor-damage": 0.5 } })).toEqual(strike(prepared(), sword));
});

test("D-SENSE the best eyes lessen the low-light penalty, and never make it a bonus", () => {
  const bonus = (...traits: number[]) => {
    const eyes = traits.map((lowLight) => item("d4Trait", { lowLight }, `eyes${lowLight}`));
    return total(d4.testFacts(prepared({}, eyes), "lowLight", settings).actor.bonus);
  };
  expect([bonus(), bonus(2), bonus(1, 2), bonus(8)]).toEqual([-4, -2, -2, 0]);
});

test("D-RANGE each increment after the first takes 1 from a shot", () => {
  const bow = item("d4Weapon", { kind: "shot", range: 15 });
  const bonus = (distance?: number) =>
    total(d4.attackFacts(prepared(), bow, [{ ...prepared(), distance }], settings).attacker.bonus);
  expect([undefined, 15, 16, 150].map(bonus)).toEqual([0, 0, -1, -9]);
});
