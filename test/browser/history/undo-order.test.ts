// Cards, steps and time that are taken back in another order than they happened in, or after what followed from them.
import { expect, test } from "@jest/globals";
import { landedBy } from "../../support/history.ts";
import { cardFrom, press } from "../../support/play.ts";
import { eventually } from "../../support/table.ts";
import { combatOf } from "../../support/world.ts";
import { stateOf } from "../faults/ledger.ts";
import { run, seat, worldOf } from "../faults/seats.ts";
import { gameOf, undo } from "./support.ts";

/** Posts a card that makes one change to Bo. */
function changesCard(gm, change: string) {
  const script = `const { uuid, name, img } = who("Bo");
    const rows = [{ who: { uuid, name, img }, notes: ["Changed"], changes: [{ target: uuid, ...${change} }] }];
    await game.system.api.rolls.ChangesRoll.of({ title: "Hit", img, by: "GM", summary: "", seconds: 0, rows }, {}).post({})`;
  return cardFrom(gm, () => run(gm, script));
}

test("Undo, X-STUN: undoing a hit and then the action that used up its stun leaves no stun", async () => {
  const game = gameOf("xrpg");
  const at = await seat(game, {});
  const gm = await at.table.join("Gamemaster");
  const start = await stateOf(gm);
  const stuns = () => Object.keys(at.stored("Bo").system.conditions ?? {});
  const hit = await changesCard(gm, `{ path: "conditions.hit-stun", add: { kind: "stunned" } }`);
  await press(hit, "Apply", "Applied");
  expect(stuns()).toEqual(["hit-stun"]);
  const blow = await at.strike("Bo");
  await press(blow, "Apply", "Applied");
  expect(stuns()).not.toContain("hit-stun");

  await undo(hit, "Undo and rework");
  await press(blow, "Undo", "Undone");
  await eventually(async () => expect(await stateOf(gm)).toEqual(start));
  await at.table.close();
});

test("Undo, Durations: stepping back into a turn does not spend the action of an attack undone since", async () => {
  const game = gameOf("advanced");
  const world = worldOf(game);
  const at = await seat(game, { generation: 13, world: { ...world, combats: [combatOf(world.scenes[0])] } });
  const gm = await at.table.join("Gamemaster");
  await run(gm, "await game.combat.startCombat()");
  const card = await at.strike("Papa");
  const stored = () => at.table.snapshot().messages.find(({ type }) => type === game.attack);
  const { target, path } = await eventually(() => {
    expect(stored().system.stage).toBe("paid");
    return landedBy(at.table.snapshot(), stored())[0];
  });
  const isSpent = (step: string) =>
    run(gm, `${step}; return Boolean(fromUuidSync("${target}").system.read("${path}"))`);
  const [next, back] = ["await game.combat.nextRound()", "await game.combat.previousTurn()"];
  expect([await isSpent(next), await isSpent(back), await isSpent(next)]).toEqual([false, true, false]);
  await press(card, "Undo", "Undone");
  expect(await isSpent(back)).toBe(false);
  await at.table.close();
});

test("Undo, Durations: what time added and a card removed stays away once both are taken back", async () => {
  const at = await seat(gameOf("xrpg"), {});
  const gm = await at.table.join("Gamemaster");
  const conditions = () => Object.keys(at.stored("Bo").system.conditions ?? {});
  const doom = await changesCard(gm, `{ path: "conditions.curse", add: { kind: "doomed", left: 5 } }`);
  await press(doom, "Apply", "Applied");
  await run(gm, "await game.time.advance(10)");
  await eventually(() => expect(conditions()).toEqual(["curse-dead"]));
  const cure = await changesCard(gm, `{ path: "conditions.curse-dead", remove: {} }`);
  await press(cure, "Apply", "Applied");
  expect(conditions()).toEqual([]);

  await run(gm, "await game.time.advance(-10)");
  await eventually(() => expect(conditions()).toEqual(["curse"]));
  await press(cure, "Undo", "Undone");
  expect(conditions()).toEqual(["curse"]);
  await at.table.close();
});

test("Undo, X-MOMENT: a fall that is undone gives the turn back, and the clock goes back to it", async () => {
  const game = gameOf("xrpg");
  const world = worldOf(game);
  const combat = combatOf(world.scenes[0]);
  combat.combatants.forEach((combatant, index) => (combatant.initiative = [6, 7, 4][index] ?? 2));
  const at = await seat(game, { world: { ...world, combats: [combat] } });
  const gm = await at.table.join("Gamemaster");
  const state = "return [game.combat.system.clock, game.combat.combatant.name, game.system.api.now()]";
  const turnIs = (clock, name, time = clock) =>
    eventually(async () => expect(await run(gm, state)).toEqual([clock, name, time]));
  await run(gm, "await game.combat.startCombat()");
  await turnIs(1, "Bo");
  const fall = await changesCard(gm, `{ path: "conditions.out", add: { kind: "paralysed" } }`);
  await press(fall, "Apply", "Applied");
  await turnIs(2, "Ada");
  await press(fall, "Undo", "Undone");
  await turnIs(1, "Bo");

  await press(
    await changesCard(gm, `{ path: "conditions.out", add: { kind: "paralysed", left: 30 } }`),
    "Apply",
    "Applied",
  );
  await turnIs(2, "Ada");
  await run(gm, "await game.time.advance(60)");
  await turnIs(2, "Bo", 62);

  const second = await changesCard(gm, `{ path: "conditions.out", add: { kind: "paralysed" } }`);
  await press(second, "Apply", "Applied");
  await turnIs(2, "Ada", 62);
  await run(gm, "await game.combat.nextTurn()");
  await turnIs(8, "Cy", 68);
  await press(second, "Undo", "Undone");
  await turnIs(2, "Bo", 62);
  await at.table.close();
});
