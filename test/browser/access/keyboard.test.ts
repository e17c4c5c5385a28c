import { expect, test } from "@jest/globals";
import type { Locator } from "playwright-core";
import * as ui from "../../support/interface.ts";
import { rollDialog } from "../../support/play.ts";
import { eventually, loadDice, openTable } from "../../support/table.ts";
import { bearFight, fromPack } from "../../support/world.ts";
import { button, focusReaches, shows, tabTo } from "./focus.ts";
import { LAPTOP } from "./support.ts";

const styleOf = (part: Locator, name: string) =>
  part.evaluate(
    (element, key) => element.ownerDocument.defaultView?.getComputedStyle(element).getPropertyValue(key),
    name,
  );

test("a fight and its paperwork are played by keys alone", async () => {
  const world = bearFight();
  world.actors[0]?.items.push(fromPack("xrpg-gear", "backpack"), fromPack("xrpg-gear", "pouch"));
  world.actors[0]?.items.push(fromPack("xrpg-abilities", "fire-expulsion"));
  const table = await openTable({ generation: 13, world });
  const page = await table.join("Gamemaster", { viewport: LAPTOP });
  const { keyboard } = page;
  const stored = (name: string) => table.snapshot().actors[0].items.find((item) => item.name === name);
  // Targeting and the sidebar are Foundry's own.
  await ui.target(page, "Bear");
  const sheet = await ui.openSheet(page, "Ada");
  await page.locator("#sidebar-tabs [data-tab=chat]").press("Enter");
  await button(sheet, "Close Window").focus();
  const tooltip = page.locator("#tooltip.active");

  await tabTo(sheet.locator(".xrpg-summary [data-tooltip-html]").first());
  await shows(tooltip, /Base.*Total/);
  const attribute = sheet.locator('[data-roll="xrpgFeat"]').first();
  await tabTo(attribute);
  await shows(tooltip, /Total.*on average/);
  await keyboard.press("Enter");
  await focusReaches(button(rollDialog(page), "Roll"));
  await tabTo(rollDialog(page).locator("fieldset input.xrpg-number").first(), "Shift+Tab");
  await keyboard.type("-2");
  await keyboard.press("Enter");
  await shows(ui.chatMessages(page).first(), /−2/);
  await focusReaches(attribute);

  const sword = sheet.locator('[data-roll="xrpgAttack"]', { hasText: /sword/i }).first();
  await tabTo(sword);
  await loadDice(page, 1, 0, 1, 0, 1, 0, 1, 0);
  await keyboard.press("Shift+Space");
  const card = ui.chatMessages(page).nth(1);
  await tabTo(button(card, "Apply"), "Shift+Tab");
  await keyboard.press("Enter");
  await focusReaches(button(card, "Undo"));
  await shows(card.locator(".xrpg-stage"), /Applied/);
  await keyboard.press("Space");
  await shows(card.locator(".xrpg-stage"), /Undone/);

  await tabTo(button(sheet, "Edit"));
  await keyboard.press("Enter");
  await focusReaches(button(sheet, "Done"));
  const tabs = sheet.getByRole("tab");
  const turn = async (key: string, index: number) => {
    await keyboard.press(key);
    await focusReaches(tabs.nth(index).and(sheet.getByRole("tab", { selected: true })));
  };
  await tabTo(tabs.first());
  await turn("ArrowLeft", -1);
  const gear = (await tabs.allTextContents()).indexOf("Gear");
  for (let index = 0; index <= gear; index++) await turn("ArrowRight", index);

  await tabTo(button(sheet, "Put Pouch in a container"));
  await keyboard.press("Enter");
  await focusReaches(button(ui.windowTitled(page, "Put Pouch"), "Backpack"));
  await keyboard.press("Enter");
  await button(sheet, "Take Pouch out").waitFor();
  expect(stored("Pouch").system.inside).toBe(stored("Backpack")._id);
  // The only other container is inside it.
  expect(await button(sheet, "Put Backpack in a container").count()).toBe(0);

  await page.evaluate(`game.actors.getName("Ada").items.getName("Fire Expulsion").sheet.render({ force: true })`);
  await button(ui.sheetOf(page, "Fire Expulsion"), "Find a modifier").press("Enter");
  const finder = page.locator(".xrpg-find");
  await focusReaches(finder.getByRole("searchbox"));
  await keyboard.type("no such thing");
  await shows(finder, /Nothing matches/);
  await keyboard.press("Enter");
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("adept");
  await tabTo(button(finder, "Add Adept"));
  await keyboard.press("Enter");
  await shows(finder.getByRole("status"), /Added Adept/);
  expect(Object.values(stored("Fire Expulsion").system.modifiers)).toMatchObject([{ name: "Adept" }]);

  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  const underline = (index: number) => styleOf(tabs.nth(index), "border-bottom-color");
  await eventually(async () => expect(await underline(gear)).not.toBe(await underline(0)));
  expect(await styleOf(sheet.locator(".xrpg-bar").first(), "background-image")).toContain("gradient");
  expect(await styleOf(button(sheet, "Done"), "transition-duration")).toBe("0.001s");
  await table.close();
});
