import { expect, test } from "@jest/globals";
import { core, fights, simulation, xrpg } from "../../../src/rules/index.ts";
import { actorOf, versus } from "../../support/fights.ts";
import { openTable } from "../../support/table.ts";
import { fromPack, hero } from "../../support/world.ts";

const [ROLLS, FIGHTS] = [400, 4000];
const draws = simulation.seededDice(2027);
const draw = (min: number, max: number) => draws.roll(core.pool(1, max - min + 1, min - 1), "case.draw");

/** The defender is so slow that the attacker always strikes first. */
const cases = ["long-sword", "mace", "spear", "katana"].map((key, index) => {
  const level = 7 * index;
  const attributes = { pd: draw(6, 9), ps: level + draw(4, 8), pp: level + draw(6, 9) };
  const guarded = { pd: 2, ps: level + draw(11, 13), pi: level + draw(4, 7) };
  return [
    hero(`Attacker ${index}`, { system: { attributes }, items: [fromPack("xrpg-weapons", key)] }),
    hero(`Defender ${index}`, { system: { attributes: guarded } }),
  ];
});

function expectLike(sample: number[], exact: core.Odds) {
  const amounts = exact.entries().map(([amount]) => amount);
  expect(amounts).toEqual(expect.arrayContaining([...new Set(sample)]));
  const gaps = amounts.map(
    (most) => sample.filter((one) => one <= most).length / sample.length - exact.chance((one) => one <= most).value,
  );
  // Kolmogorov's bound, which a true sample passes once in a thousand.
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(1.95 / Math.sqrt(sample.length));
}

test("X-CHAIN: real rolls, simulated first blows and the exact odds agree within sampling error", async () => {
  const table = await openTable({ generation: 14, world: { actors: cases.flat() } });
  const gm = await table.join("Gamemaster", { canvas: false });
  for (const [index, pair] of cases.entries()) {
    const troops = pair.map((actor) => actorOf(fights.xrpg, actor));
    const [attacker, defender] = troops.map(({ actor: actorData }: never, at) => {
      return {
        who: { uuid: `Actor.${pair[at]._id}`, name: "", img: "" },
        actorData,
        derived: xrpg.derivedDataOf(actorData),
      };
    });
    const facts = xrpg.attackFacts(attacker, attacker.actorData.items[0], [defender]);
    const exact = xrpg.exchangeOdds(xrpg.blowSetups(facts, core.conform(xrpg.attackChoices))[0].exchange).damage;
    expect(exact.entries().length).toBeGreaterThan(2);

    const uniforms = Array.from({ length: 10 * ROLLS }, () => (draw(1, 2 ** 30) - 0.5) / 2 ** 30);
    const rolled = await gm.evaluate(
      async ([snapshot, seeded, count]) => {
        CONFIG.Dice.randomUniform = () => seeded.pop();
        const totals = [];
        while (totals.length < count)
          totals.push((await game.system.api.rolls.XrpgAttackRoll.of(snapshot, {}).evaluate()).total);
        return totals;
      },
      [facts, uniforms, ROLLS] as const,
    );
    expectLike(rolled, exact);

    const arena = simulation.arenaOf(fights.xrpg, versus(troops[0], troops[1]));
    const simulated = Array.from({ length: FIGHTS }, (_, fight) => {
      const notes: simulation.Note[] = [];
      arena.fight(simulation.seededDice(index, fight), notes);
      return notes[0];
    });
    expect(simulated.every(({ side }) => side === 0)).toBe(true);
    expectLike(
      simulated.map(({ data }) => Math.max(0, Number(data.damage))),
      exact,
    );
  }
  await table.close();
});
