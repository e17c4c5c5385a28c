import { expect, test } from "@jest/globals";
import type { Locator } from "playwright-core";
import { GAMES } from "../../support/games.ts";
import * as ui from "../../support/interface.ts";
import { rollDialog } from "../../support/play.ts";
import { eventually, GENERATIONS, openTable } from "../../support/table.ts";
import { combatOf, fromPack } from "../../support/world.ts";
import { control, loadHit, ODD, run, worldOf } from "../faults/seats.ts";
import { button, focusReaches, shows, tabTo } from "./focus.ts";
import { LAPTOP } from "./support.ts";

const holdsFocus = (part: Locator) => part.locator(":focus").waitFor();

/** Tabs to a control from the first one of its window, card or panel, which Foundry's own keys lead to. */
async function pressIn(part: Locator, wanted: Locator) {
  if (!(await part.locator(":focus").count())) await part.locator("button:enabled:visible").first().focus();
  const isBehind = await wanted.evaluate(
    (one) => one.compareDocumentPosition(one.ownerDocument.activeElement ?? one) & one.DOCUMENT_POSITION_FOLLOWING,
  );
  await tabTo(wanted, isBehind ? "Shift+Tab" : "Tab");
  await part.page().keyboard.press("Enter");
}

test.each(GAMES.map((game, nth) => ({ ...game, generation: GENERATIONS[nth % 2] })))(
  "$ruleset on $generation: keys alone roll, amend, apply, undo, answer, add an item and take a turn",
  async (game) => {
    const world = worldOf(game);
    const table = await openTable({
      generation: game.generation,
      world: { ...world, combats: [combatOf(world.scenes[0])] },
    });
    const page = await table.join("Gamemaster", { viewport: LAPTOP });
    const { keyboard } = page;
    const card = ui.chatMessages(page).first();
    // Targeting and the sidebar are Foundry's own.
    await ui.target(page, "Bo");
    const sheet = await ui.openSheet(page, "Ada");
    await page.locator("#sidebar-tabs [data-tab=chat]").press("Enter");

    await loadHit(page, game);
    await pressIn(sheet, sheet.locator(`[data-roll="${game.attack}"]`, { hasText: ODD }).first());
    await focusReaches(button(rollDialog(page), "Roll"));
    await keyboard.press("Enter");

    await pressIn(card, control(card, "amend"));
    await focusReaches(button(rollDialog(page), "Amend"));
    await pressIn(rollDialog(page), button(rollDialog(page), "Amend"));
    await shows(card, /amended/);
    await focusReaches(control(card, "amend"));

    await pressIn(card, control(card, "apply"));
    await focusReaches(control(card, "undo"));
    await keyboard.press("Space");
    await shows(card.locator(".xrpg-stage"), /Undone/);
    await holdsFocus(card);

    const answer = card.locator(`[data-card-action="${game.answer}"]:not([aria-pressed=true])`).first();
    const tray = card.locator("details", { has: page.locator(`[data-card-action="${game.answer}"]`) }).first();
    if (!(await answer.isVisible())) await pressIn(card, tray.locator("summary"));
    await pressIn(card, answer);
    await eventually(() => expect(table.snapshot().messages[0].system.moves).toContain(game.answer));
    await holdsFocus(card);

    const { name, type } = fromPack(game.weapon[0], game.weapon[1]);
    await sheet.getByRole("tab").first().focus();
    for (let turns = (await sheet.getByRole("tab").allTextContents()).indexOf("Gear"); turns > 0; turns--) {
      await keyboard.press("ArrowRight");
    }
    const find = sheet.locator(`[data-action=findItem][data-type=${type}]`);
    await pressIn(sheet, find);
    const finder = page.locator(".xrpg-find");
    await focusReaches(finder.getByRole("searchbox"));
    await keyboard.type(name);
    await keyboard.press("Enter");
    await shows(finder.getByRole("status"), new RegExp(`Added ${name}\\.`));
    expect(table.snapshot().actors[0].items.filter((item) => item.name === name)).toHaveLength(1);
    await pressIn(finder, button(finder, "Close Window"));
    await focusReaches(find);

    await page.locator("#sidebar-tabs [data-tab=combat]").press("Enter");
    await run(page, "await game.combat.startCombat()");
    const tracker = page.locator("#combat");
    const state = () => JSON.stringify(table.snapshot().combats);
    const ours = tracker.locator("[data-fight-action=spend], [data-fight-action=endStage], [data-fight-action=wait]");
    const hasPanel = ["xrpg", "d4", "advanced"].includes(game.ruleset);
    const turn = hasPanel ? ours.first() : button(tracker, "Next Turn");
    await turn.waitFor();
    const before = state();
    const pressed = await turn.elementHandle();
    await pressIn(tracker, turn);
    await eventually(() => expect(state()).not.toBe(before));
    await page.waitForFunction((old) => !old?.isConnected, pressed);
    if (hasPanel) await holdsFocus(tracker.locator(".xrpg-fight"));
    await table.close();
  },
);
