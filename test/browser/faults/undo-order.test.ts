// Night 5 of the bad night, reduced: a card is undone before whatever used up the entry that it added.
import { expect, test } from "@jest/globals";
import { GAMES } from "../../support/games.ts";
import { cardFrom, press } from "../../support/play.ts";
import { eventually } from "../../support/table.ts";
import { combatOf } from "../../support/world.ts";
import { stateOf } from "./ledger.ts";
import { run, seat, worldOf } from "./seats.ts";

const gameOf = (ruleset: string) => GAMES.find((game) => game.ruleset === ruleset);

test("Undo, X-STUN: undoing a hit and then the action that used up its stun leaves no stun", async () => {
  const game = gameOf("xrpg");
  const at = await seat(game, {});
  const gm = await at.table.join("Gamemaster");
  const start = await stateOf(gm);
  const stuns = () => Object.keys(at.stored("Bo").system.conditions ?? {});
  const stun = `const { uuid, name, img } = who("Bo");
    const changes = [{ target: uuid, path: "conditions.hit-stun", add: { kind: "stunned" } }];
    const rows = [{ who: { uuid, name, img }, notes: ["Stunned"], changes }];
    await game.system.api.rolls.ChangesRoll.of({ title: "Hit", img, by: "GM", summary: "", seconds: 0, rows }, {}).post({})`;
  const hit = await cardFrom(gm, () => run(gm, stun));
  await press(hit, "Apply", "Applied");
  expect(stuns()).toEqual(["hit-stun"]);
  const blow = await at.strike("Bo");
  await press(blow, "Apply", "Applied");
  expect(stuns()).not.toContain("hit-stun");

  await press(hit, "Undo", "Undone");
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
  const stored = () => at.table.snapshot().messages.find(({ type }) => type === game.attack).system;
  const { target, path } = await eventually(() => {
    expect(stored().stage).toBe("paid");
    return stored().landed[0];
  });
  const isSpent = (step: string) =>
    run(gm, `${step}; return Boolean(fromUuidSync("${target}").system.read("${path}"))`);
  const [next, back] = ["await game.combat.nextRound()", "await game.combat.previousTurn()"];
  expect([await isSpent(next), await isSpent(back), await isSpent(next)]).toEqual([false, true, false]);
  await press(card, "Undo", "Undone");
  expect(await isSpent(back)).toBe(false);
  await at.table.close();
});
