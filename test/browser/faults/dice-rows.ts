import { expect } from "@jest/globals";
import { playOf } from "../../support/history.ts";
import { installDiceSoNice } from "../../support/dice-so-nice.ts";
import * as ui from "../../support/interface.ts";
import { cardFrom, press, rollDialog, textOf, type } from "../../support/play.ts";
import { eventually } from "../../support/table.ts";
import { stateOf } from "./ledger.ts";
import { aimAt, loadHit, ODD, reads, run, type Row, type Seats } from "./seats.ts";

/** Ways to start a roll, and to throw its dice. */
export function diceRows(at: Seats, test: Row) {
  test("Dialogs: a cancelled attack spends nothing, and -2 typed with Enter rolls at -2", async () => {
    await aimAt(at.player, "Papa");
    const writes = at.table.writeCount();
    await (await at.weapon()).click();
    await ui.closeWindow(rollDialog(at.player));
    expect(at.table.writeCount()).toBe(writes);
    await cardFrom(at.player, async () => {
      await (await at.weapon()).click();
      await type(rollDialog(at.player).locator('[name^="choices.extra."]').first(), "-2");
    });
    expect(Object.values(playOf(at.lastCard()).choices.extra).filter(Boolean)).toEqual([-2]);
  });

  test("Manual dice: each real roll asks once, and the dialog's odds never ask", async () => {
    const { player } = at;
    const prompt = player.locator(".roll-resolver");
    await run(player, `history.replaceState(null, "", location.href + "&dice=manual")`);
    try {
      await at.task("Ada", true);
      await reads(rollDialog(player), "%");
      expect(await prompt.count()).toBe(0);
      await cardFrom(player, async () => {
        await press(rollDialog(player), "Roll");
        await prompt.waitFor();
        for (const die of await prompt.locator("input").all()) await die.fill("2");
        await press(prompt, "Submit");
      });
      expect(await prompt.count()).toBe(0);
      expect(new Set(playOf(at.lastCard()).throws.flatMap(({ results }) => results))).toEqual(new Set([2]));
    } finally {
      await run(player, `history.replaceState(null, "", location.href.replace("&dice=manual", ""))`);
    }
  });

  test("3D dice: wounds wait until a card's dice have stopped, and a foe's card, which shows none, lands", async () => {
    const { gm, player, game } = at;
    await run(gm, `await game.settings.set("xrpg", "autoApply", true)`);
    const [dice, gmDice] = await Promise.all([player, gm].map(installDiceSoNice));
    try {
      const start = await stateOf(gm);
      const card = await at.strike("Papa");
      await eventually(async () => expect(await dice.shown()).not.toEqual([]));
      expect(await stateOf(gm)).toEqual(start);
      await dice.stop();
      await card.getByText("Applied").waitFor();
      const thrown = at
        .lastCard()
        .rolls.flatMap((roll) => JSON.parse(roll).terms.flatMap(({ results }) => results ?? []));
      expect(await dice.shown()).toHaveLength(thrown.length);
      await press(card, "Undo", "Undone");

      await aimAt(gm, "Ada");
      await run(gm, `await who("Papa").createEmbeddedDocuments("Item", [who("Ada").items.contents[0].toObject()])`);
      await run(gm, `globalThis.lent = who("Papa").items.contents.at(-1)`);
      await loadHit(gm, game, "Papa", -1);
      const answer = await cardFrom(gm, () =>
        run(gm, `void game.system.api.roll("${game.attack}", who("Papa"), lent.id, { dialog: false })`),
      );
      await eventually(() => expect(at.lastCard().system.stage).toBe("applied"), 8000);
      await press(answer, "Undo", "Undone");
      await run(gm, "await lent.delete()");
    } finally {
      await Promise.all([dice.remove(), gmDice.remove()]);
      await run(gm, `await game.settings.set("xrpg", "autoApply", false)`);
    }
  });

  test("Hotbar, Odd names: the macro of one of two weapons with one name rolls that one, once renamed", async () => {
    const { player, game } = at;
    const id = await run(
      player,
      `const [twin] = await who("Ada").createEmbeddedDocuments("Item", [who("Ada").items.contents[0].toObject()]);
      return twin.id`,
    );
    const slot = player.locator('#hotbar [data-slot="1"]');
    await aimAt(player, "Papa");
    await (await at.sheet()).locator(`[data-roll="${game.attack}"][data-ref="${id}"]`).dragTo(slot);
    await eventually(() => expect(at.table.snapshot().macros).toMatchObject([{ name: ODD }]));
    expect(await textOf((await at.strike("Papa")).locator("h3"))).toBe(ODD);
    await run(player, `await who("Ada").items.get("${id}").update({ name: "Thumper" })`);
    await loadHit(player, game);
    const card = await cardFrom(player, () => slot.click().then(() => press(rollDialog(player), "Roll")));
    expect(await textOf(card.locator("h3"))).toBe("Thumper");
    await run(player, `await who("Ada").items.get("${id}").delete()`);
  });

  test("Translation: a renamed skill is still found by its key", async () => {
    const card = await cardFrom(at.player, () =>
      run(
        at.player,
        `const skill = who("Ada").items.contents[1];
        await skill.update({ name: "Übersetzt" });
        await game.system.api.roll("${at.game.skillCard ?? at.game.task[0]}", who("Ada"), "${at.game.skill[1]}", { dialog: false })`,
      ),
    );
    await reads(card, "Übersetzt");
  });
}
