import { expect } from "@jest/globals";
import type { Game } from "../../support/games.ts";
import * as ui from "../../support/interface.ts";
import { editMode, press, showTab, textOf } from "../../support/play.ts";
import { eventually } from "../../support/table.ts";
import { chooseFile, downloaded, openTool } from "../../support/transfer.ts";
import { PLAYER_1 } from "../../support/world.ts";
import { entry, heroOf, ODD, reads, run, warned, type Row, type Seats } from "./seats.ts";

export function itemActors(game: Game) {
  const thing = (name: string, holds = null) =>
    entry(game.weapon, { name, system: { holds, weight: 0.1, quantity: 1 } });
  const armour = game.armour ? [entry(game.armour, { name: "Coat", system: { equipped: true } })] : [];
  const items = [thing("Sack", 9), thing("Pouch", 2), thing("Fife"), thing("Épée"), thing("Drum"), ...armour];
  return [heroOf(game, "Porter", { owner: PLAYER_1, items })];
}

export function itemRows(at: Seats, test: Row, game: Game) {
  const owned = (name: string) => at.stored("Porter").items.filter((item) => item.name === name);
  async function gear() {
    const sheet = await at.sheet("Porter");
    const tab = sheet.getByRole("tab", { name: "Gear" });
    if (!(await tab.count()) && !(await sheet.locator('[name="system.quantity"]').count())) await editMode(sheet);
    if (await tab.count()) await showTab(sheet, "Gear");
    const rows = sheet.locator('.xrpg-row:has([name="system.quantity"])');
    const row = (name: string) => rows.filter({ has: at.player.getByText(name, { exact: true }) });
    const drag = (name, onto) => row(name).locator(".xrpg-item-name").dragTo(row(onto).locator(".xrpg-item-name"));
    return { sheet, rows, row, drag };
  }

  test("Accents, Odd names: Épée sorts under E, and the browser finds it and an odd name", async () => {
    const { rows } = await gear();
    expect((await rows.locator(".xrpg-item-name").allInnerTexts()).slice(0, 3)).toEqual(["Drum", "Épée", "Fife"]);
    const items = ["Épée", ODD].map((name) => ({ name, type: owned("Drum")[0].type }));
    await run(at.gm, `await Item.createDocuments(${JSON.stringify(items)})`);
    const browser = await openTool(at.gm, "Browse");
    await browser.getByLabel("Source", { exact: true }).selectOption("This world");
    for (const [query, name] of Object.entries({ epee: "Épée", "axe (2^3)": ODD })) {
      await browser.getByRole("searchbox").fill(query);
      await eventually(async () => expect(await browser.locator("tbody th").allInnerTexts()).toEqual([name]));
    }
  });

  test("Drops: after 10 redraws a drop gives one copy, sorting adds none, and a repeat stacks", async () => {
    const { sheet, drag } = await gear();
    const { name } = entry(game.weapon);
    const label = await run(
      at.player,
      `for (let count = 0; count < 10; count++) await who("Porter").sheet.render();
      return game.packs.get("xrpg.${game.weapon[0]}").metadata.label`,
    );
    await ui.dragFromPack(at.player, label, name, sheet.locator(".xrpg-header"));
    await eventually(() => expect(owned(name)).toHaveLength(1));
    const { sort } = owned(name)[0];
    await drag(name, "Drum");
    await eventually(() => expect(owned(name)[0].sort).not.toBe(sort));
    await ui.dragFromPack(at.player, label, name, sheet.locator(".xrpg-header"));
    await eventually(() => expect(owned(name)).toMatchObject([{ system: { quantity: 2 } }]));
  });

  test("Containers, Numbers: three 0.1 weights are 0.3, a loop is refused, and a deleted bag hides nothing", async () => {
    const { row, drag } = await gear();
    for (const [name, bag] of Object.entries({ Fife: "Pouch", Drum: "Pouch", Pouch: "Sack" })) {
      await drag(name, bag);
      await row(name).and(at.player.locator(".is-packed")).waitFor();
    }
    await reads(row("Sack"), "0.3 of 9");
    await drag("Sack", "Pouch");
    await warned(at.player, /cannot go inside itself/);
    await run(at.player, `await who("Porter").items.getName("Pouch").delete()`);
    await row("Pouch").waitFor({ state: "detached" });
    expect([await row("Fife").count(), await row("Drum").count()]).toEqual([1, 1]);
  });

  // The Advanced Rules have no armour.
  if (game.armour) {
    test("Idle gear: armour protects only while it is worn", async () => {
      const { row } = await gear();
      const derived = () => run(at.player, `return JSON.stringify(who("Porter").system.derived.${game.protection})`);
      const worn = await derived();
      await row("Coat").getByRole("checkbox").uncheck();
      await eventually(async () => expect(await derived()).not.toBe(worn));
      await row("Coat").getByRole("checkbox").check();
      await eventually(async () => expect(await derived()).toBe(worn));
    });
  }

  test("Copies: a duplicate and a pack's actor keep their items and token settings, and gain none", async () => {
    const [duplicate, imported] = await run(
      at.gm,
      `await who("Porter").update({ prototypeToken: { actorLink: false, disposition: 0, displayBars: 0 } });
      const [packed] = await game.packs.get("xrpg.${game.foe[0]}").getDocuments();
      const copies = await Actor.createDocuments([who("Porter").toObject(), game.actors.fromCompendium(packed)]);
      const print = (actor) => {
        const { system, prototypeToken, items } = actor.toObject();
        return [system, prototypeToken, items.map(({ name, system }) => [name, system])];
      };
      const pairs = [who("Porter"), packed].map((actor, index) => [print(actor), print(copies[index])]);
      await Actor.deleteDocuments(copies.map(({ id }) => id));
      return pairs;`,
    );
    expect(duplicate[1]).toEqual(duplicate[0]);
    expect(imported[1]).toEqual(imported[0]);
  });

  test("Import: a character imports over itself and keeps wounds and loot; a cut-off file changes nothing", async () => {
    const sheet = await at.sheet("Porter", at.gm);
    await press(sheet, "Toggle Controls");
    await press(sheet, "Export");
    const json = await downloaded(ui.windowTitled(at.gm, "Export"), "JSON");
    await ui.closeWindows(at.gm);
    const read = (path: string) => run(at.gm, `return who("Porter").system.read("${path}")`);
    const exported = await read(game.stat);
    await run(
      at.gm,
      `await who("Porter").update({ "system.${game.stat}": ${exported + 1}, "system.${game.bar}.value": 1 });
      await who("Porter").createEmbeddedDocuments("Item", [{ name: "Loot", type: "${owned("Sack")[0].type}" }]);`,
    );
    const window = await openTool(at.gm, "Import");
    const writes = at.table.writeCount();
    await chooseFile(window, "porter.json", json.slice(0, 900));
    await reads(window, "cut off");
    expect(at.table.writeCount()).toBe(writes);
    await chooseFile(window, "porter.json", json);
    await reads(window, "1 changed");
    await press(window, "Import");
    await eventually(async () => expect(await read(game.stat)).toBe(exported));
    expect([await read(`${game.bar}.value`), owned("Loot").length]).toEqual([1, 1]);
    expect(await textOf(window)).not.toMatch(/XRPG\./);
  });
}
