import { expect, test } from "@jest/globals";
import { PREVIEW_RULESETS, previewWorld } from "../../../src/cli/preview/world.ts";
import * as ui from "../../support/interface.ts";
import { press, rollDialog } from "../../support/play.ts";
import { eventually, loadDice, openTable, untilReady } from "../../support/table.ts";

const IN_PLAY = ["The sheet", "Health and conditions", "Click to roll", "Choices and odds", "The card"];
const note = (page) => page.getByRole("dialog", { name: "Tour" });
const statsIn = ({ actors }) => actors.flatMap((actor) => [actor, ...actor.items]).map(({ system }) => system);
const start = async (page) => press(await ui.openSidebar(page, "actors"), "Tour");

/** Waits for a step, which must point at something and leave it uncovered. */
async function reach(page, title: string) {
  await note(page).getByRole("heading", { name: title }).waitFor();
  await eventually(async () => {
    const [a, b] = await Promise.all([page.locator(".xrpg-tour-ring").boundingBox(), note(page).boundingBox()]);
    const apart = a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;
    const isCovered = await page.evaluate(({ x, y, width, height }) => {
      const windows = [0.1, 0.9].map((part) =>
        document
          .elementFromPoint(x + width * part, y + height / 2)
          ?.closest(".xrpg-actor, .xrpg-roll-dialog, #sidebar"),
      );
      return windows[0] !== windows[1];
    }, a);
    expect([title, a.width > 10, apart, isCovered]).toEqual([title, true, true, false]);
  });
}

async function walk(page, titles: string[]) {
  for (const title of titles) {
    await reach(page, title);
    await page.keyboard.press("Enter");
  }
  await note(page).waitFor({ state: "detached" });
}

test.each(PREVIEW_RULESETS)(
  "in %s a player's tour walks their own sheet, dialog and card by keyboard, and takes its private roll back",
  async (ruleset) => {
    const table = await openTable({ generation: 13, world: await previewWorld("dist", ruleset) });
    const player = await table.join("Player 1", { canvas: false });
    const before = table.snapshot();
    await start(player);
    await loadDice(player, 0.3, 0.3, 0.3);
    for (const title of IN_PLAY) await reach(player, title).then(() => player.keyboard.press("Enter"));
    expect(table.snapshot().messages.at(-1).whisper).toEqual(["player1000000000"]);
    await walk(player, ["When in doubt"]);
    await eventually(() => expect(table.snapshot().messages).toEqual(before.messages));
    expect(statsIn(table.snapshot())).toEqual(statsIn(before));
    await press(player.locator(".xrpg-actor"), "Manual");
    const [page] = await player
      .locator(".journal-entry-page")
      .waitFor()
      .then(() => player.locator(".journal-sheet").all());
    expect(await page.getAttribute("id")).toContain(`${ruleset}-rules`);
    await table.close();
  },
  90_000,
);

test("in an empty world the GM's tour borrows a character and leaves nothing; a player is told to ask for one", async () => {
  const table = await openTable({ generation: 14 });
  const [gm, player] = await Promise.all([
    table.join("Gamemaster", { viewport: { width: 1280, height: 800 } }),
    table.join("Player 1"),
  ]);
  await start(player);
  expect(await ui.lastNotification(player)).toContain("Ask your GM");

  await start(gm);
  for (const title of IN_PLAY.slice(0, 3)) await reach(gm, title).then(() => gm.keyboard.press("ArrowRight"));
  await reach(gm, "Choices and odds");
  await gm.keyboard.press("ArrowLeft");
  await rollDialog(gm).waitFor({ state: "detached" });
  await reach(gm, "Click to roll");
  await press(note(gm), "Next");
  await reach(gm, "Choices and odds");
  await press(rollDialog(gm), "Roll");
  await walk(gm, ["The card", "Running the table", "Fights", "Preparing", "When in doubt"]);
  await eventually(() => expect(table.snapshot()).toMatchObject({ actors: [], messages: [] }));

  await start(gm);
  await reach(gm, "The sheet");
  await gm.keyboard.press("Escape");
  await eventually(() => expect(table.snapshot().actors).toEqual([]));
  expect(await gm.locator(".xrpg-tour, .xrpg-tour-ring").count()).toBe(0);

  await start(gm);
  for (const title of IN_PLAY) await reach(gm, title).then(() => gm.keyboard.press("Enter"));
  await gm.evaluate(`Actor.create({ ...game.actors.contents[0].toObject(), name: "A copy to keep" }).then(() => {})`);
  expect(table.snapshot().messages).toHaveLength(1);
  await gm.reload().then(() => untilReady(gm));
  await eventually(() =>
    expect(table.snapshot()).toMatchObject({ actors: [{ name: "A copy to keep" }], messages: [] }),
  );
  await table.close();
}, 120_000);
