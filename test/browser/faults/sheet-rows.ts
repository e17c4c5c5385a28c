import { expect } from "@jest/globals";
import type { Game } from "../../support/games.ts";
import * as ui from "../../support/interface.ts";
import { editMode, press, rollDialog, showTab, textOf, type } from "../../support/play.ts";
import { eventually } from "../../support/table.ts";
import { PLAYER_1, PLAYER_2 } from "../../support/world.ts";
import { aimAt, entry, heroOf, reads, run, warned, type Row, type Seats } from "./seats.ts";

const bonusOf = (game: Game) => `system.bonuses.${game.stat.split(".")[1]}`;

/** Actors with no token, one for each way in which a sheet can be hard to draw. */
export function sheetActors(game: Game, generation: number) {
  const change = { key: bonusOf(game), value: "2" };
  const adding =
    generation === 13 ? { changes: [{ ...change, mode: 2 }] } : { system: { changes: [{ ...change, type: "add" }] } };
  const owner = PLAYER_1;
  const system = { description: "<p>Tall and grim.</p>", notes: "<p>Owes the duke.</p>" };
  const broken = entry(game.weapon, { name: "Cracked", system: { quantity: "many", weight: "heavy" } });
  const linked = entry(game.weapon, { name: "Linked", system: { description: "@Roll[no such] @UUID[Item.gone]" } });
  return [
    heroOf(game, "Blessed", {
      effects: [{ _id: "blessing00000000", name: "Blessing", ...adding }],
      ownership: { [PLAYER_1]: 3, [PLAYER_2]: 2 },
    }),
    heroOf(game, "Grim", { system, ownership: { [PLAYER_1]: 3, [PLAYER_2]: 1 } }),
    heroOf(game, "Flawed", { owner, items: [broken, linked] }),
  ];
}

export function sheetRows(at: Seats, test: Row) {
  const field = (sheet, path: string) => sheet.locator(`[name="system.${path}"]`);
  const storedAt = (name: string, path: string) =>
    path.split(".").reduce((data, key) => data?.[key], at.stored(name).system);
  const holds = (input, text) => eventually(async () => expect(await input.inputValue()).toBe(text));

  test("Effect saved as base: saving three times stores the base, and shows it with the effect", async () => {
    const { stat } = at.game;
    const sheet = await at.sheet("Blessed");
    await editMode(sheet);
    for (const value of [3, 2, 3]) {
      await type(field(sheet, stat), String(value));
      await eventually(() => expect(storedAt("Blessed", stat)).toBe(value));
    }
    await holds(field(sheet, stat), "3");
    expect(storedAt("Blessed", bonusOf(at.game).slice("system.".length)) ?? 0).toBe(0);
    await press(sheet, "Done");
    await reads(sheet.locator('[data-tooltip-html*="Blessing"]').first(), "5");
  });

  test("Numbers, Partial update: bad numbers are refused by name, and a decimal comma changes one field", async () => {
    const sheet = await at.sheet("Grim");
    await editMode(sheet);
    const input = field(sheet, at.game.stat);
    const [label, before, writes] = [
      await input.getAttribute("aria-label"),
      await input.inputValue(),
      at.table.writeCount(),
    ];
    for (const [typed, why] of [
      ["six", "“six” is not one"],
      ["", "needs a number\\.$"],
      ["99999999", "cannot be above"],
    ]) {
      await type(input, typed);
      await warned(at.player, new RegExp(`${label}.*${why}`));
      await holds(input, before);
    }
    expect(at.table.writeCount()).toBe(writes);
    await run(at.player, `await who("Grim").items.contents[0].sheet.render({ force: true })`);
    const item = ui.sheetOf(at.player, "Axe");
    await editMode(item);
    const { system } = at.stored("Grim").items[0];
    await type(field(item, "weight"), "6,25");
    await eventually(() => expect(at.stored("Grim").items[0].system).toEqual({ ...system, weight: 6.25 }));
    await ui.closeWindow(item);
    await press(sheet, "Done");
  });

  test("Token bar: -5 on a token at 2 goes as low as the rules allow, as it does on the sheet", async () => {
    const path = `${at.game.bar}.value`;
    const input = field(await at.sheet(), path);
    const low = Math.max(-3, at.game.floor);
    for (const enter of [(text) => ui.editBar(at.gm, "Ada", text), (text) => type(input, text)]) {
      await enter("2");
      await holds(input, "2");
      await enter("-5");
      await holds(input, String(low));
    }
    await type(input, "99");
    await eventually(() => expect(storedAt("Ada", path)).toBeNull());
  });

  test("Redraw: half-typed notes, the focus and the tab stay while the GM changes health", async () => {
    const sheet = await at.sheet("Grim");
    if (await sheet.getByRole("tab", { name: "Notes" }).count()) await showTab(sheet, "Notes");
    else await editMode(sheet).then(() => showTab(sheet, "Notes"));
    await sheet.locator('prose-mirror[name="system.notes"] [contenteditable]').click();
    await at.player.keyboard.type(" And the");
    await run(at.gm, `await who("Grim").update({ "system.${at.game.bar}.value": 1 })`);
    await holds(field(sheet, `${at.game.bar}.value`), "1");
    await at.player.keyboard.type(" bishop.");
    await ui.closeWindow(sheet);
    await eventually(() => expect(storedAt("Grim", "notes")).toContain("And the bishop."));
  });

  test("Sheet access: a limited user sees public text only; an observer and a locked pack cannot edit", async () => {
    const limited = await at.sheet("Grim", at.other);
    expect(await textOf(limited.locator(".window-content"))).toMatch(/^\w+ Grim Tall and grim\.$/);
    const observed = await at.sheet("Blessed", at.other);
    await run(
      at.gm,
      `await (await game.packs.get("xrpg.${at.game.foe[0]}").getDocuments())[0].sheet.render({ force: true })`,
    );
    for (const sheet of [observed, at.gm.locator(".xrpg-actor")]) {
      await field(sheet, `${at.game.bar}.value`).waitFor();
      expect(await sheet.locator(".window-content :is(input, select, button):enabled").count()).toBe(0);
    }
  });

  test("One bad item: the sheet opens, names the item and lets it be deleted; a broken link says so", async () => {
    const sheet = await at.sheet("Flawed");
    await reads(sheet.getByRole("alert"), /Cracked.*(many|heavy)/);
    await press(sheet, "Delete Cracked");
    await press(at.player.locator(".dialog"), "Yes");
    await eventually(() => expect(at.stored("Flawed").items).toMatchObject([{ name: "Linked" }]));
    await run(at.player, `await who("Flawed").items.getName("Linked").sheet.render({ force: true })`);
    await reads(ui.sheetOf(at.player, "Linked").locator(".is-broken"), "@Roll[no such] (");
  });

  test("Big sheets: with 300 items, drawing writes nothing and an edit is one write", async () => {
    // Seeded, it would slow every load of a page and every look at the stored world.
    const items = Array.from({ length: 300 }, () => entry(at.game.weapon));
    await run(at.gm, `await Actor.create(${JSON.stringify(heroOf(at.game, "Hoarder", { owner: PLAYER_1, items }))})`);
    await at.player.waitForFunction(`game.actors.getName("Hoarder")`);
    const writes = at.table.writeCount();
    const sheet = await at.sheet("Hoarder");
    await editMode(sheet);
    await type(field(sheet, at.game.stat), "2");
    await eventually(() => expect(storedAt("Hoarder", at.game.stat)).toBe(2));
    await press(sheet, "Done");
    await sheet.getByRole("button", { name: "Edit", exact: true }).waitFor();
    expect(at.table.writeCount()).toBe(writes + 1);
    await run(at.gm, `await who("Hoarder").delete()`);
  });

  test("Pop-outs: a sheet in a window of its own saves, redraws and rolls", async () => {
    const { player, game } = at;
    await aimAt(player, "Papa");
    await at.sheet();
    const detach = `globalThis.home = who("Ada").sheet.element.parentElement;
      open("", "", "width=900,height=800").document.body.append(who("Ada").sheet.element)`;
    const [popup] = await Promise.all([player.waitForEvent("popup"), run(player, detach)]);
    try {
      const input = field(popup, `${game.bar}.value`);
      await type(input, "2");
      await eventually(() => expect(storedAt("Ada", `${game.bar}.value`)).toBe(2));
      await type(input, "99");
      await eventually(async () => expect(await input.inputValue()).not.toBe("99"));
      // An element that the new window has touched first is an instance of that window's classes.
      await popup
        .locator(`[data-roll="${game.attack}"]`)
        .first()
        .evaluate((button) => {
          const copy = button.ownerDocument.importNode(button, true);
          button.replaceWith(copy);
          copy.click();
        });
      await ui.closeWindow(rollDialog(player));
    } finally {
      await run(player, `home.append(who("Ada").sheet.element)`);
      await popup.close();
    }
  });
}
