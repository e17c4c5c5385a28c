import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { installDiceSoNice } from "../support/dice-so-nice.ts";
import * as ui from "../support/interface.ts";
import { press, quickRoll } from "../support/play.ts";
import { eventually, loadDice, openTable, type Table } from "../support/table.ts";
import { bearFight } from "../support/world.ts";

describe("with Dice So Nice", () => {
  let table: Table, gm: Page, player: Page;
  beforeAll(async () => {
    table = await openTable({ generation: 13, world: { ...bearFight(), settings: { "xrpg.autoApply": true } } });
    [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
  });
  afterAll(() => table.close());

  test("a d9 shows as a d10 with the same number, which a blind roll still hides", async () => {
    const dice = await installDiceSoNice(player);
    await loadDice(player, 7 / 9, 1, 1);
    await player.evaluate(`void new Roll("1d9 + 1d6").toMessage()`);
    await eventually(async () => expect(await dice.shown()).toEqual(["d10:7", "d6:6"]));
    await player.evaluate(`void new Roll("1d11").toMessage({}, { rollMode: "blindroll" })`);
    await eventually(async () => expect((await dice.shown()).at(-1)).toBe("d12:?"));
    expect(await player.evaluate("game.messages.contents[0].rolls[0].formula")).toBe("1d9 + 1d6");
    await dice.remove();
  });

  test.each([
    ["skips its message", { messageHookDisabled: true }, 8000],
    ["fails, and never ends the throw", { isBroken: true }, undefined],
  ])("a card lands though the module %s", async (_, state, patience) => {
    const dice = await installDiceSoNice(gm);
    await dice.set(state);
    await gm.evaluate("game.user.targets.size").then((targets) => targets || ui.target(gm, "Bear"));
    const sheet = await ui.openSheet(gm, "Ada");
    await loadDice(gm, 1, 0, 1, 0, 1);
    const card = await quickRoll(gm, sheet.getByRole("button", { name: "Long Sword" }));
    await card.getByText("Applied").waitFor({ timeout: patience });
    await press(card, "Undo", "Undone");
    await ui.closeWindow(sheet);
    await dice.remove();
  });
});
