// With no GM online a player's own tab carries out their requests, and may die at any write.
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { GAMES } from "../../support/games.ts";
import { openSidebar } from "../../support/interface.ts";
import { cardFrom, press, rollDialog, type } from "../../support/play.ts";
import { eventually } from "../../support/table.ts";
import { fromPack, PLAYER_1, PLAYER_2 } from "../../support/world.ts";
import { balances, stateOf } from "./ledger.ts";
import { aimAt, loadHit, ODD, reload, run, seat, warned, worldOf, type Seats } from "./seats.ts";

const [game] = GAMES;
let at: Seats;
let start;
/** How many more writes the player's tab will make to actors, their items and cards. */
let writesLeft = Infinity;

beforeAll(async () => {
  const world = worldOf(game);
  const [ada, bo] = world.actors;
  ada.items[0] = fromPack("xrpg-weapons", "handgun-9mm", { name: ODD, system: { capacity: 99 } });
  ada.ownership[PLAYER_2] = bo.ownership[PLAYER_1] = 3;
  world.settings["xrpg.autoApply"] = true;
  const breaksAt = ({ userId }, _, body) =>
    userId === PLAYER_1 && ["Actor", "Item", "ChatMessage"].includes(body?.documentName) && writesLeft-- === 0;
  at = await seat(game, { world, breaksAt });
  at.table.expectError(/connection to the preview server is lost/);
  start = await stateOf(at.player);
});
afterAll(() => at.table.close());

const note = () => at.table.snapshot().users.find(({ _id }) => _id === PLAYER_1).flags?.xrpg?.underWay ?? "";
const stored = () => at.table.snapshot().messages[0];
const card = () => at.player.locator(`#chat [data-message-id="${stored()._id}"]`);
const shotsFired = () => at.stored("Ada").items[0].system.spent;

/** Cuts the player off after some writes. False if the request needed no more than those. */
async function cutAfter(writes: number, act: () => Promise<unknown>, isDone = () => false) {
  writesLeft = writes;
  await act();
  await eventually(() => expect(writesLeft < 0 || isDone()).toBe(true));
  const wasCut = writesLeft < 0;
  writesLeft = Infinity;
  return wasCut;
}

async function endsAs(stage: string, page = at.player) {
  await eventually(() => expect([stored().system.stage, note()]).toEqual([stage, ""]));
  await balances(at.table, page, start);
}

async function comeBack() {
  await reload(at.player);
  await openSidebar(at.player, "chat");
}

test("No GM: the next GM finishes a roll's cost once, though with a GM the whole card would have landed", async () => {
  await aimAt(at.player, "Bo");
  await loadHit(at.player, game);
  const weapon = await at.weapon();
  await cutAfter(2, () => weapon.click({ modifiers: ["Shift"] }));
  expect([stored().system.stage, shotsFired()]).toEqual(["open", 1]);
  const gm = await at.table.join("Gamemaster", { canvas: "off" });
  await endsAs("paid", gm);
  expect(shotsFired()).toBe(1);
  await gm.close();
  await comeBack();
});

test("No GM: two new tabs of the player's finish an Apply once", async () => {
  const paid = await stateOf(at.player);
  await cutAfter(0, () => press(card(), "Apply"));
  const [second] = await Promise.all([at.table.join("Player 1", { canvas: "off" }), comeBack()]);
  await endsAs("applied");
  expect(await stateOf(at.player)).not.toEqual(paid);
  await second.close();
});

test("No GM: an amendment that is cut short at any write ends amended and applied", async () => {
  let writes = 1;
  for (let wasCut = true; wasCut; writes++) {
    const isAmended = () => stored().system.moves.length === writes && stored().system.stage === "applied";
    await press(card(), "Amend");
    const extra = rollDialog(at.player).locator('[name^="choices.extra."]').first();
    wasCut = await cutAfter(writes, () => type(extra, String(writes % 2)), isAmended);
    if (wasCut) await comeBack();
    await eventually(() => expect(isAmended()).toBe(true));
    await endsAs("applied");
  }
  expect([writes > 5, shotsFired()]).toEqual([true, 1]);
}, 150_000);

test("No GM: an Undo that is half done holds off another owner's cards until it is finished", async () => {
  const other = await at.table.join("Player 2");
  await aimAt(other, "Bo");
  await loadHit(other, game);
  await cutAfter(1, () => press(card(), "Undo"));
  const shot = `void game.system.api.roll("xrpgAttack", who("Ada"), who("Ada").items.contents[0].id, { dialog: false })`;
  const theirs = await cardFrom(other, () => run(other, shot));
  await press(theirs, "Apply");
  await warned(other, /No GM is online/);
  await comeBack();
  await endsAs("undone");
  expect(await stateOf(other)).toEqual(start);
  await press(theirs, "Apply", "Applied");
  await press(theirs, "Undo", "Undone");
  await other.close();
});

test("Permissions: a GM finishes a player's note as that player's, and only on what they own", async () => {
  const { _id, system } = stored();
  const changes = ["Ada", "Cy"].map((name) => ({
    target: `Actor.${at.stored(name)._id}`,
    path: `${game.bar}.value`,
    delta: -1,
  }));
  const plans = { [`${_id}-${system.revision}-applied`]: changes };
  const job = { name: "apply", payload: { message: _id }, user: "gamemaster000000", id: "written", plans };
  await run(at.player, `await game.user.setFlag("xrpg", "underWay", ${JSON.stringify(JSON.stringify(job))})`);
  await at.table.join("Gamemaster", { canvas: "off" });
  await endsAs("applied");
  expect(stored().system).toMatchObject({ appliedBy: PLAYER_1, landed: [changes[0]] });
});
