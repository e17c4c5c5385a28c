// What modules and Foundry's own tools get of a card.
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { Locator, Page } from "playwright-core";
import * as ui from "../support/interface.ts";
import { cardFrom, quickRoll, sameCard } from "../support/play.ts";
import { GENERATIONS, loadDice, openTable, type Table } from "../support/table.ts";
import { bearFight } from "../support/world.ts";
import { run } from "./faults/seats.ts";

const MODULE = `Hooks.on("renderChatMessageHTML", (message, element) => {
  element.querySelector(".message-content").insertAdjacentHTML("beforeend", '<p class="added">Added</p>');
  element.querySelector(".xrpg-card")?.classList.add("decorated");
})`;

describe.each(GENERATIONS)("a card on version %i", (generation) => {
  const world = bearFight();
  let table: Table, gm: Page, card: Locator;
  const stored = () => table.snapshot().messages.at(-1);
  beforeAll(async () => {
    table = await openTable({ generation, world });
    gm = await table.join("Gamemaster");
    await gm.evaluate(MODULE);
    await ui.target(gm, "Bear");
    const sheet = await ui.openSheet(gm, "Ada");
    await loadDice(gm, 1, 0, 1, 0, 1);
    card = await quickRoll(gm, sheet.getByRole("button", { name: "Long Sword" }));
  });
  afterAll(() => table.close());

  test("a hero's has her as its speaker and says what she did, in under 3 KB", () => {
    const [scene] = world.scenes;
    const speaker = { scene: scene._id, token: scene.tokens[0]._id, actor: world.actors[0]._id, alias: "Ada" };
    expect(stored().speaker).toEqual(speaker);
    expect(stored().content).toMatch(/Attack.*Long Sword/);
    expect(stored().content).not.toContain("Bear");
    expect(JSON.stringify(stored()).length).toBeLessThan(3072);
  });

  test("its menu offers Apply and Undo to those who may, and a module's additions outlast both", async () => {
    const menuOf = async (page: Page, message: Locator) => {
      await page.evaluate(`document.querySelector("#context-menu").replaceChildren()`);
      await message.locator(".message-header").click({ button: "right" });
      return page.getByRole("menuitem");
    };
    const stranger = await table.join("Player 2");
    expect(await (await menuOf(stranger, await sameCard(stranger, card))).count()).toBe(0);
    for (const [name, stage] of [
      ["Apply", "Applied"],
      ["Undo", "Undone"],
    ]) {
      const menu = await menuOf(gm, card);
      expect(await menu.allTextContents()).toEqual([name]);
      await menu.click();
      await card.getByText(stage, { exact: true }).waitFor();
      expect([await card.locator(".added").count(), await card.locator(".decorated").count()]).toEqual([1, 1]);
    }
  });

  test("a secret foe's names nobody", async () => {
    await cardFrom(gm, () => run(gm, `await game.system.api.roll("feat", who("Bear"), "pp", { dialog: false })`));
    expect(stored().speaker).toEqual({ scene: null, token: null, actor: null, alias: "Unknown foe" });
    expect(stored().content).not.toMatch(/Bear|Power/);
  });
});
