// The GM's client never does for a player what the rules could not.
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { packed } from "../../../src/rules/core/packed.ts";
import { playOf } from "../../support/history.ts";
import * as ui from "../../support/interface.ts";
import { cardFrom, press, rollDialog, sameCard } from "../../support/play.ts";
import { eventually, loadDice } from "../../support/table.ts";
import { fromPack } from "../../support/world.ts";
import { stateOf } from "../faults/ledger.ts";
import { aimAt, control, reads, run, warned, type Seats } from "../faults/seats.ts";
import { FIRST_ITEM, is, question, roll, tableOf, undo, useTool } from "./support.ts";

let at: Seats;
beforeAll(async () => {
  at = await tableOf("xrpg", ({ actors: [, bo] }) => {
    bo.items[0] = fromPack("xrpg-weapons", "handgun-9mm", { system: { capacity: 6 } });
  });
});
afterAll(() => at.table.close());

/** Posts as Player 1 the card that a roll would make, with its play changed. Returns the stored card once checked. */
async function forged(script: string, change: (play) => unknown = () => {}, page = at.player, more = {}) {
  const data = await run(page, `return await ${script}.toMessage({}, { create: false })`);
  const play = playOf(data);
  change(play);
  await run(
    at.player,
    `await ChatMessage.create(${JSON.stringify({ ...data, ...more, system: { play: packed(play) } })})`,
  );
  return eventually(() => {
    expect(at.lastCard().system.stage).not.toBe("posted");
    return at.lastCard();
  });
}

const FEAT = `game.system.api.rolls.XrpgFeatRoll.for(who("Ada"), "pp", { difficulty: 8 })`;
const attackBy = (name: string) => `game.system.api.rolls.XrpgAttackRoll.for(who("${name}"), ${FIRST_ITEM(name)})`;

test("a step that was not paid for, or a change to a foe's rating, is refused from a macro and in a message", async () => {
  await run(
    at.player,
    `await game.system.api.roll("feat", who("Ada"), "pp", { choices: { difficulty: 8, shifts: { actor: 5 } } })`,
  );
  await warned(at.player, /“shifts” is not yours to choose/);
  await aimAt(at.player, "Papa");
  const extra = { "target0-resistance": -9 };
  await run(
    at.player,
    `await game.system.api.use(who("Ada").items.contents[0], { choices: ${JSON.stringify({ extra })} })`,
  );
  await warned(at.player, /“target0-resistance” is not yours to choose/);
  expect(at.table.snapshot().messages).toEqual([]);

  const stages = [
    await forged(FEAT, ({ choices }) => (choices.shifts = { actor: 5 })),
    await forged(attackBy("Ada"), ({ choices }) => (choices.extra = extra)),
    await forged(attackBy("Ada"), ({ choices }) => (choices.defences = { target0: "none" })),
  ].map(({ system }) => system.stage);
  expect(stages).toEqual(["refused", "refused", "refused"]);
  expect(await (await ui.openSidebar(at.gm, "chat")).innerText()).not.toContain("Success");
});

test("ratings that a player has written into a card give way to the true ones", async () => {
  const card = await forged(attackBy("Ada"), ({ facts }) => (facts.attacker.power.base = 30));
  expect([card.system.stage, playOf(card).facts.attacker.power.base]).toEqual(["paid", 6]);
});

test("editing one's own card changes nothing else, on Undo or on Apply", async () => {
  const start = await stateOf(at.gm);
  const card = await at.strike("Papa");
  await eventually(() => expect(at.lastCard().system.stage).toBe("paid"));
  const last = "game.messages.contents.at(-1)";
  const target = `Actor.${at.stored("Bo")._id}`;
  const oldLanded = JSON.stringify([
    { target, path: "health.pi.value", delta: 99 },
    { target: "", path: "0", delta: 60 },
  ]);
  const apply = await control(card, "apply").elementHandle();
  await run(at.player, `await ${last}.update(${JSON.stringify({ system: { stage: "applied", oldLanded } })})`);
  await apply.evaluate((button) => {
    button.dataset.cardAction = "undo";
    button.click();
  });
  await card.getByText("Undone").waitFor();

  const play = playOf(at.lastCard());
  play.facts.attacker.power.base = 30;
  await run(at.player, `await ${last}.update(${JSON.stringify({ system: { play: packed(play) } })})`);
  await reads(await sameCard(at.gm, card), /was edited after it was checked/);
  await apply.evaluate((button) => {
    button.dataset.cardAction = "apply";
    button.click();
  });
  await warned(at.player, /was edited after it was checked/);
  expect([await stateOf(at.gm), await run(at.gm, "return game.time.worldTime")]).toEqual([start, 0]);
});

test("a roll for another player's actor is refused from a macro and in a message", async () => {
  const cards = at.table.snapshot().messages.length;
  expect(await run(at.player, `return ${attackBy("Bo")}.toMessage().catch(({ key }) => key)`)).toBe(
    "XRPG.Roll.notOwner",
  );
  expect(at.table.snapshot().messages).toHaveLength(cards);
  await aimAt(at.gm, "Papa");
  expect((await forged(attackBy("Bo"), undefined, at.gm)).system.stage).toBe("refused");
  await is(at.gm, `who("Bo").items.contents[0].system.spent`, 0);
});

test("the GM sees, and can undo, a roll for its author's eyes only that wounds an ally", async () => {
  const start = await stateOf(at.gm);
  await ui.setRollMode(at.player, "self");
  const card = await at.strike("Bo");
  await press(card, "Apply", "Applied");
  await ui.setRollMode(at.player, "public");
  await undo(await sameCard(at.gm, card));
  expect(await stateOf(at.gm)).toEqual(start);
});

test("a player cannot apply what the GM has undone", async () => {
  await loadDice(at.gm, 1);
  const card = await useTool(at.gm, "Hazards", { hazard: "fall", metres: 5 }, "Ada");
  await undo(card);
  const seen = await sameCard(at.player, card);
  await seen.getByText("Undone").waitFor();
  expect([await control(seen, "apply").count(), await control(card, "apply").count()]).toEqual([0, 1]);
});

test("the difficulty of a roll that the GM asked for is the GM's", async () => {
  const ask = `await game.system.api.ask("feat", "pp", { actors: [who("Ada")], choices: { difficulty: 5 } })`;
  const request = await cardFrom(at.player, () => run(at.gm, ask));
  const flags = { xrpg: { answers: at.lastCard()._id } };
  const easy = await forged(FEAT, ({ choices }) => (choices.difficulty = 1), at.player, { flags });
  expect(easy.system.stage).toBe("refused");
  await loadDice(at.player, 0);
  const answer = await cardFrom(at.player, () => request.locator("[data-answer]").click());
  await press(answer, "Amend");
  await rollDialog(at.player).locator('[name^="choices.extra."]').waitFor();
  expect(await rollDialog(at.player).getByLabel("Difficulty").count()).toBe(0);
  await ui.closeWindow(rollDialog(at.player));

  const payload = JSON.stringify({ choices: JSON.stringify({ difficulty: 1 }) });
  const move = {
    kind: "request",
    id: "amend",
    name: "move",
    payload: { message: at.lastCard()._id, name: "amend", payload },
  };
  await run(at.player, `game.socket.emit("system.xrpg", ${JSON.stringify(move)})`);
  await reads(answer, "amended");
  expect(playOf(at.lastCard()).choices.difficulty).toBe(5);
  await reads(await sameCard(at.gm, request), "Failure");
});

test("a player cannot undo a card if another user's later card would fall with it", async () => {
  await run(at.gm, `await who("Bo").update({ ownership: { default: 0, player1000000000: 3 } })`);
  await aimAt(at.player, "Papa");
  await run(at.gm, `await who("Bo").items.contents[0].update({ "system.spent": 6 })`);
  await is(at.player, `who("Bo").items.contents[0].system.spent`, 6);
  const reloaded = await roll(at.player, "reload", "Bo", FIRST_ITEM("Bo"));
  await ui.setRollMode(at.gm, "gm");
  const shot = await roll(at.gm, "attack", "Bo", FIRST_ITEM("Bo"));
  await press(reloaded, "Undo");
  await warned(at.player, /Ask the GM to undo it/);
  await press(await sameCard(at.gm, reloaded), "Undo");
  await press(question(at.gm), "Undo all");
  await shot.getByText("Undone").waitFor();
  await is(at.player, `who("Bo").items.contents[0].system.spent`, 6);
});
