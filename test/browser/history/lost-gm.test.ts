// The GM's tab dies at each write of a request in turn. Whatever happens next, nothing is lost or done twice.
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { GAMES } from "../../support/games.ts";
import { landedBy, playOf } from "../../support/history.ts";
import { press } from "../../support/play.ts";
import { eventually } from "../../support/table.ts";
import { balances, stateOf } from "../faults/ledger.ts";
import { aimAt, control, reload, run, seat, type Seats } from "../faults/seats.ts";
import { is } from "./support.ts";

let at: Seats;
/** How many more writes the GM's tab will make. */
let writesLeft = Infinity;

beforeAll(async () => {
  const breaksAt = ({ userName }, kind) =>
    userName === "Gamemaster" && ["modify", "setting"].includes(kind) && writesLeft-- === 0;
  at = await seat(GAMES[0], { breaksAt });
  at.table.expectError(/connection to the preview server is lost/);
  at.gm = await at.table.join("Gamemaster");
});
afterAll(() => at.table.close());

/** Cuts the GM off after some writes, and brings them back. False if the request needed no more than those. */
async function interrupted(writes: number, act: () => Promise<unknown>, isDone: () => boolean) {
  writesLeft = writes;
  await act();
  await eventually(() => expect(writesLeft < 0 || isDone()).toBe(true));
  const wasCut = writesLeft < 0;
  writesLeft = Infinity;
  if (wasCut) await reload(at.gm);
  await eventually(() => expect(isDone()).toBe(true));
  return wasCut;
}

const isAt = (stage: string) => () => at.lastCard().system.stage === stage;

test("Lost GM: an Apply and an Undo that are cut short before or after the actor's write finish with no second click", async () => {
  const start = await stateOf(at.player);
  const card = await at.strike("Papa");
  await eventually(() => expect(isAt("paid")()).toBe(true));
  expect(await interrupted(1, () => press(card, "Apply"), isAt("applied"))).toBe(true);
  await balances(at.table, at.player, start);
  expect(await stateOf(at.player)).not.toEqual(start);
  expect(await interrupted(2, () => press(card, "Undo"), isAt("undone"))).toBe(true);
  expect(await stateOf(at.player)).toEqual(start);
}, 90_000);

test("Lost GM: a change of target that is cut short at any write ends applied to the new target alone", async () => {
  const start = await stateOf(at.player);
  const card = await at.strike("Papa");
  await press(card, "Apply", "Applied");
  let writes = 1;
  for (let wasCut = true; wasCut; writes++) {
    const name = writes % 2 ? "Mama" : "Papa";
    await aimAt(at.player, name);
    const isMoved = () => isAt("applied")() && playOf(at.lastCard()).facts.targets[0].name === name;
    wasCut = await interrupted(writes, () => control(card, "retarget").click(), isMoved);
    await balances(at.table, at.player, start);
  }
  expect(writes).toBeGreaterThan(3);
  await press(card, "Undo", "Undone");
  expect(await stateOf(at.player)).toEqual(start);
  await is(at.player, `who("Papa").statuses.size + who("Mama").statuses.size`, 0);
}, 150_000);

test("Lost GM: a wound that a player types while the GM is away is kept when the blow is finished", async () => {
  const health = `who("Bo").system.health.pi.value`;
  const other = await at.table.join("Player 2", { canvas: "off" });
  const card = await at.strike("Bo");
  await eventually(() => expect(isAt("paid")()).toBe(true));
  writesLeft = 1;
  await press(card, "Apply");
  await eventually(() => expect(writesLeft).toBeLessThan(0));
  writesLeft = Infinity;
  const { delta } = landedBy(at.table.snapshot(), at.lastCard()).find(({ path }) => path === "health.pi.value");
  await is(other, "game.users.activeGM", null);
  await run(other, `await who("Bo").modifyTokenAttribute("health.pi", -1, true)`);
  await reload(at.gm);
  await is(other, health, 4 + delta);
  await press(card, "Undo", "Undone");
  await is(other, health, 4);
}, 90_000);
