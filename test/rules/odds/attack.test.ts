import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { core, simulation, xrpg } from "../../../src/rules/index.ts";
import { attackOdds } from "../../../src/rules/xrpg/combat/odds.ts";
import { prepared, item } from "../xrpg/actors.ts";
import { gifted } from "../xrpg/combat-support.ts";

const rating = fc.integer({ min: 2, max: 7 });
const fighter = fc.record({ pd: rating, ps: rating, pp: rating, pi: rating });
const ways = fc.constantFrom(
  {},
  { part: "head" },
  { part: "mainArm" },
  { unaware: true },
  { wall: true },
  { manoeuvre: "rush" },
  { defences: { target0: "none" } },
  { wall: true, part: "head" },
);

test("X-CHAIN X-STUN: an attack's odds equal those of the whole card rule and of the changes that it lands", () => {
  fc.assert(
    fc.property(fighter, fighter, ways, fc.integer({ min: 0, max: 2 }), (own, other, way, thrust) => {
      const target = prepared({ attributes: other }, [], "target");
      const weapon = item("xrpgWeapon", "Blade", { thrust, power: 2 });
      const facts = xrpg.attackFacts(prepared({ attributes: own }, [], "attacker"), weapon, [target]);
      const choices = core.conform(xrpg.attackChoices, way);
      const stateAt = () => target;
      const whole = (read) => core.oddsOf((dice) => read(xrpg.attack.resolve(facts, choices, dice)));
      const changes = (blows) => xrpg.attackEffects(facts, choices, blows, "x", stateAt);
      const left = (blows) => other.pi + (changes(blows).find(({ path }) => path === "health.pi.value")?.delta ?? 0);

      const [odds] = attackOdds(facts, choices, stateAt);
      expect(odds.hit).toEqual(whole(([blow]) => blow.hit).chance(Boolean));
      expect(odds.damage.entries()).toEqual(whole(([blow]) => blow.damage).entries());
      expect(odds.kill).toEqual(whole(left).chance((health) => health <= -other.pi));
      expect(odds.drop.value).toBeGreaterThanOrEqual(whole(left).chance((health) => health <= 0).value);
      expect(odds.stun).toEqual(
        whole((blows) => changes(blows).some(({ add }) => add?.kind === "stunned")).chance(Boolean),
      );
    }),
    { seed: 5, numRuns: 24 },
  );
});

test.each([
  ["anyone", [], 4, 8],
  ["the unhindered", [gifted("piUnhindered")], 8, 8],
  ["one who comes back from death", [gifted("slaying")], 4, Infinity],
])("X-HEALTH X-EXEMPT X-SLAY: the damage that drops and that kills %s", (_, items, drops, kills) => {
  const target = prepared({ attributes: { pi: 4 } }, items, "target");
  const facts = xrpg.attackFacts(prepared({ attributes: { pp: 12 } }), item("xrpgWeapon", "Club"), [target]);
  const [{ damage, drop, kill, stun }] = attackOdds(facts, xrpg.PLAIN_CHOICES, () => target);
  expect(damage.chance((dealt) => dealt >= 8).value).toBeGreaterThan(0);
  expect([drop, kill]).toEqual([drops, kills].map((least) => damage.chance((dealt) => dealt >= least)));
  expect(xrpg.woundOdds(damage, target.derived.tracks.pi)).toMatchObject({ drop, stun });
});

test("X-HEALTH: nobody is dropped or killed twice", () => {
  const chances = [0, -4].map((value) => {
    const target = prepared({ attributes: { pi: 4 }, health: { pi: { value } } }, [], "target");
    const facts = xrpg.attackFacts(prepared({ attributes: { pp: 12 } }), item("xrpgWeapon", "Club"), [target]);
    const [{ drop, kill }] = attackOdds(facts, xrpg.PLAIN_CHOICES, () => target);
    return [drop.value, kill.value];
  });
  expect(chances).toEqual([
    [0, 1],
    [0, 0],
  ]);
});

function duel(own: object, other: object, way: object, style?: xrpg.FeatStyle) {
  const [attacker, target] = [
    prepared({ attributes: own }, [], "attacker"),
    prepared({ attributes: other }, [], "target"),
  ];
  attacker.who.style = target.who.style = style;
  const weapon = item("xrpgWeapon", "Blade", { power: 3 });
  const facts = xrpg.withCounter(xrpg.attackFacts(attacker, weapon, [target]), target, attacker, weapon);
  const choices = core.conform(xrpg.attackChoices, way);
  const [odds] = attackOdds(facts, choices, () => target);
  return { odds, rule: (dice: core.Dice) => xrpg.attack.resolve(facts, choices, dice)[0] };
}
const COUNTER = { defences: { target0: "counter" } };

test("X-DEFEND: the odds against a counter equal those of the whole card rule", () => {
  const small = fc.integer({ min: 2, max: 5 });
  const frail = fc.record({ pd: rating, ps: small, pp: small, pi: small });
  fc.assert(
    fc.property(frail, frail, fc.boolean(), fc.boolean(), (own, other, abort, wall) => {
      const { odds, rule } = duel(own, other, { ...COUNTER, abort, wall });
      const whole = core.oddsOf((dice) => {
        const { hit, damage } = rule(dice);
        return hit ? damage : -1;
      });
      expect(odds.hit).toEqual(whole.chance((damage) => damage >= 0));
      expect(odds.damage.entries()).toEqual(whole.map((damage) => Math.max(0, damage)).entries());
    }),
    { seed: 11, numRuns: 20 },
  );
});

test.each([{}, { wall: true }, COUNTER])(
  "X-BREAK: at 30, with limit breaks, the odds of %j agree with rolls",
  (way) => {
    const great = { pd: 30, ps: 30, pp: 30, pi: 12 };
    const { odds, rule } = duel(great, great, way, { limitBreak: 2, fauxPas: true });
    const blows = Array.from({ length: 2000 }, (_, run) => rule(simulation.seededDice(3, run)));
    expect(odds.damage.leftOut.value).toBeLessThan(1e-5);
    // Each is four standard errors at worst.
    expect(Math.abs(blows.filter(({ hit }) => hit).length / 2000 - odds.hit.value)).toBeLessThan(0.045);
    expect(Math.abs(blows.reduce((sum, { damage }) => sum + damage, 0) / 2000 - odds.damage.mean())).toBeLessThan(1);
  },
);

test("X-MOMENT: the mean time of a blow follows the higher initiative", () => {
  const weapon = item("xrpgWeapon", "Club");
  const target = prepared({ attributes: { pd: 1 } }, [], "target");
  const facts = xrpg.attackFacts(prepared(), weapon, [target]);
  // PD 6 rolls 3 to 6, which take 16, 8, 4 and 2 seconds.
  expect(attackOdds(facts, xrpg.PLAIN_CHOICES, () => target)[0].seconds).toBe(7.5);
});

test("X-SIZE: a called shot never hits more often than a plain blow", () => {
  const skill = fc.integer({ min: 1, max: 14 });
  fc.assert(
    fc.property(skill, skill, fc.constantFrom("head", "heart"), fc.boolean(), (own, other, part, unaware) => {
      const target = prepared({ attributes: { ps: other } }, [], "target");
      const facts = xrpg.attackFacts(prepared({ attributes: { ps: own } }), item("xrpgWeapon", "Club"), [target]);
      const hit = (way) => attackOdds(facts, core.conform(xrpg.attackChoices, way), () => target)[0].hit.value;
      expect(hit({ part, unaware })).toBeLessThanOrEqual(hit({ unaware }));
    }),
    { seed: 7, numRuns: 60 },
  );
});
