import { removeCondition } from "../../../src/rules/core/index.ts";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { core, xrpg } from "../../../src/rules/index.ts";
import { blowOf, everyOutcome, prepared, item, loaded } from "./actors.ts";

const fist = item("xrpgWeapon", "Fist");
const sword = item("xrpgWeapon", "Sword", { dexterity: -1, strike: 1, power: 1, chop: 1, thrust: 2 });
const pistol = item("xrpgWeapon", "Pistol", { kind: "firearm", ownPower: 8, ownPenetration: 13 });
const plate = { dexterity: -2, speed: -1, protection: 2, penetrationProtection: 2 };
const held = { conditions: { grip: { kind: "held", holder: "someone" } } };
const stunned = { conditions: { daze: { kind: "stunned" } } };
const usual = core.conform(xrpg.attackChoices);

const exchangeOf = (attacker, weapon, target, choices = {}) =>
  xrpg.blowSetups(xrpg.attackFacts(attacker, weapon, [target]), { ...usual, ...choices })[0].exchange;
const rolls = (initiative: number[], strike: number[], damage?: number) =>
  loaded({
    "actor.initiative": initiative[0],
    "target0.initiative": initiative[1],
    "actor.strike": strike[0],
    "target0.strike": strike[1],
    "actor.damage": damage,
  });

test("X-CHAIN Billy, 6/6/6 against 4/4/4, rolls 5:3, 5:2 and 6, and takes his victim to 0", () => {
  const victim = prepared({ attributes: { md: 4, ms: 4, mi: 4 } });
  const facts = xrpg.attackFacts(prepared(), item("xrpgWeapon", "Mind", { track: "mi" }), [victim]);
  const blows = xrpg.attack.resolve(facts, usual, rolls([5, 3], [5, 2], 6));
  const [{ strike, impact, damage }] = blows;
  expect([core.total(strike.defender.rating), core.total(impact.resistance), damage]).toEqual([2, 2, 4]);
  expect(xrpg.attackEffects(facts, usual, blows, "c", () => victim)).toMatchObject([
    { path: "health.mi.value", delta: -4 },
    { add: { kind: "stunned" } },
    { add: { kind: "injury" } },
  ]);
});

test("X-CHAIN a slower attacker loses skill too, and a miss rolls no damage", () => {
  const { strike, hit, damage } = blowOf(prepared(), fist, prepared())(rolls([3, 5], [4, 4]));
  expect([core.total(strike.attacker.rating), hit, damage]).toEqual([4, false, 0]);
});

test("X-STUN the stunned lose the initiative, by 1 at least, and recover after one initiative", () => {
  const facts = xrpg.attackFacts(prepared(stunned), fist, [prepared()]);
  const resolve = (initiative: number[]) => xrpg.attack.resolve(facts, usual, rolls(initiative, [3, 3]));
  expect([resolve([6, 3])[0].initiative.lead, resolve([3, 6])[0].initiative.lead]).toEqual([-1, -3]);
  const lead = (attacker, defender, stunnedTie = false) =>
    xrpg.leadOf({ attacker: { stunned: attacker }, defender: { stunned: defender }, stunnedTie }, 3, 6);
  expect([lead(false, true), lead(true, true), lead(false, true, true)]).toEqual([1, 0, 0]);
  expect(xrpg.attackCosts(facts, usual, resolve([6, 3]))).toEqual([removeCondition("someone", "daze")]);
});

test("X-CHAIN R9 P3 a strike lowers resistance to half at most, and never raises it", () => {
  expect([0, 1, 2, 9].map((margin) => xrpg.resistanceAfter(5, margin))).toEqual([5, 4, 3, 3]);
  expect([1, 0, -4].map((resistance) => xrpg.resistanceAfter(resistance, 3))).toEqual([1, 0, -4]);
});

test("X-CHAIN P3 damage is never negative, and each roll lies within the rating that the card shows", () => {
  const rating = fc.integer({ min: -6, max: 14 });
  const actorData = fc.record({ attributes: fc.record({ pd: rating, ps: rating, pp: rating, pi: rating }) });
  const draws = fc.infiniteStream(fc.nat(999));
  const property = fc.property(
    actorData,
    actorData,
    fc.constantFrom(fist, sword, pistol),
    draws,
    (a, b, weapon, stream) => {
      const blow = blowOf(prepared(a), weapon, prepared(b))(core.randomDice(() => stream.next().value / 1000));
      expect(blow.damage).toBeGreaterThanOrEqual(0);
      for (const { rating: shown, roll } of [blow.strike.attacker, blow.strike.defender, blow.impact].filter(Boolean)) {
        const { min, max } = core.poolRange(xrpg.featPool(core.total(shown)));
        expect(roll >= min && roll <= max).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test("X-SIZE P2 melee counts the difference in size, a shot only the target's, and a mind neither", () => {
  const weapons = [fist, pistol, item("xrpgWeapon", "Mind", { track: "mi" })];
  const skills = weapons.map(
    (weapon) => exchangeOf(prepared({ size: 1 }), weapon, prepared({ size: -2 })).attacker.skill,
  );
  expect(skills).toEqual([3, 4, 6]);
});

test.each([
  ["best", 9],
  ["thrust", 9],
  ["chop", 8],
  ["blunt", null],
])("X-WEAPON X-PEN P4 a sword's %s blow has power 7 and penetration %s", (edge, penetration) => {
  const expected = { attacker: { dexterity: 5, skill: 7 }, power: 7, penetration };
  expect(exchangeOf(prepared(), sword, prepared(), { edge })).toMatchObject(expected);
});

test("X-PEN P4 the penetration roll gets through resistance, and power caps the damage", () => {
  const shot = (damage: number) => blowOf(prepared(), pistol, prepared())(rolls([4, 4], [6, 3], damage)).damage;
  expect([7, 10, 11, 13].map(shot)).toEqual([4, 7, 8, 8]);
});

test("X-ARMOUR P5 armour adds to resistance before it is halved, hinders, and leaves the track alone", () => {
  const knight = prepared(held, [item("xrpgArmour", "Plate", plate)]);
  expect([fist, sword].map((weapon) => exchangeOf(prepared(), weapon, knight).resistance)).toEqual([7, 9]);
  expect(blowOf(prepared(), sword, knight)(rolls([], [], 9)).damage).toBe(4);
  const { stats, tracks } = knight.derived;
  expect([core.total(stats.pd), core.total(stats.run), tracks.pi.max]).toEqual([4, 1, 5]);
});

test("X-ARMOUR stowed armour does nothing, and none stops venom", () => {
  const stowed = prepared({}, [item("xrpgArmour", "Plate", { ...plate, equipped: false })]);
  expect(exchangeOf(prepared(), sword, stowed)).toMatchObject({ resistance: 5, defender: { dexterity: 6 } });
  const venom = item("xrpgWeapon", "Venom", { track: "pe", ownPower: 7 });
  expect(exchangeOf(prepared(), venom, prepared({}, [item("xrpgArmour", "Plate", plate)])).resistance).toBe(6);
});

test("X-ARMOUR of several pieces, the best against each kind of blow protects", () => {
  const vest = item("xrpgArmour", "Vest", { protection: 1, penetrationProtection: 4 });
  const layered = prepared({}, [item("xrpgArmour", "Plate", plate), vest]);
  expect([fist, sword].map((weapon) => exchangeOf(prepared(), weapon, layered).resistance)).toEqual([7, 10]);
});

test("X-CHAIN P6 an unaware target is struck against difficulty 3, with no initiative", () => {
  const strike = blowOf(prepared({ attributes: { ps: 4 } }), fist, prepared(), { unaware: true });
  const results = [2, 3, 4].map((roll) => strike(rolls([], [roll], 6)));
  expect(results.map(({ hit, damage }) => [hit, damage])).toEqual([
    [false, 0],
    [true, 1],
    [true, 2],
  ]);
});

test("X-CHAIN P6 a helpless target in reach is hit at half resistance, but a shot must still strike", () => {
  const down = prepared({ health: { pi: { value: 0 } } });
  expect(everyOutcome(blowOf(prepared(), fist, down)).map(({ outcome }) => outcome.damage)).toEqual([0, 1, 2, 3]);
  expect(exchangeOf(prepared(), pistol, down).guard).toBe("passive");
});

test("X-PROF R19 the proficiencies that cover a weapon stack", () => {
  const proficiencies = [
    item("xrpgProficiency", "Melee", { covers: ["Melee"], rank: 2 }),
    item("xrpgProficiency", "Blades", { covers: ["blade"] }),
    item("xrpgProficiency", "Bows", { covers: ["bow"] }),
  ];
  const knife = item("xrpgWeapon", "Knife", { tags: ["blade"] });
  expect(exchangeOf(prepared({}, proficiencies), knife, prepared()).attacker.skill).toBe(9);
});

test("an attack by someone who is down, is refused", () => {
  const down = prepared({ health: { pe: { value: 0 } } });
  expect(() => xrpg.attackFacts(down, fist, [prepared()])).toThrow("XRPG.Attack.cannotAct");
});
