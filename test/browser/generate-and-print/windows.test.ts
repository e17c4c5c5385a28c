import { afterAll, beforeAll, expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { xrpg } from "../../cli/support.ts";
import { closeWindow, lastNotification, openSheet } from "../../support/interface.ts";
import { fillIn, openPaperwork } from "../../support/generate-and-print.ts";
import { eventually, openTable, type Table } from "../../support/table.ts";
import { downloaded, press } from "../../support/transfer.ts";
import { fromPack, hero, PLAYER_1, sparringBear, type Seed } from "../../support/world.ts";

let table: Table;
let page: Page;
const generated = (): Seed[] => table.snapshot().actors.filter(({ name }) => name.startsWith("Guard"));

beforeAll(async () => {
  const ada = hero("Ada <b>", { owner: PLAYER_1, items: [fromPack("xrpg-weapons", "long-sword")] });
  const stranger = hero("Stranger", { ownership: { default: 1 } });
  table = await openTable({ generation: 14, world: { actors: [ada, stranger, sparringBear()] } });
  page = await table.join("Gamemaster", { canvas: "off" });
});
afterAll(() => table.close());

test("a group is previewed, created as the command makes it, and undone", async () => {
  const window = await openPaperwork(page, "Generate");
  const writes = table.writeCount();
  await fillIn(window, { role: "warrior", count: "3", name: "Guard", seed: "7", points: "100" });
  await window.getByText("100 CP is too few").waitFor();
  expect(await window.getByRole("button", { name: "Create 3" }).isDisabled()).toBe(true);
  await fillIn(window, { points: "1200" });
  await window.getByText("Guard 3").waitFor();
  expect(table.writeCount()).toBe(writes);

  await page.evaluate(`globalThis.veto = Hooks.on("preCreateActor", (actor) => actor.name !== "Guard 2")`);
  await press(window, "Create 3");
  expect(await lastNotification(page)).toContain("none was created");
  expect(generated()).toEqual([]);
  await page.evaluate(`Hooks.off("preCreateActor", veto)`);

  await press(window, "Create 3");
  await eventually(() => expect(generated()).toHaveLength(3));
  const { stdout } = xrpg("generate --role warrior --count 3 --name Guard --seed 7 --points 1200".split(" "));
  expect(generated()).toMatchObject(JSON.parse(stdout));
  expect(generated()[0]?.prototypeToken).toMatchObject({ actorLink: false, disposition: -1 });

  await page.evaluate(`game.actors.find(({ name }) => name === "Guard 2").update({ "system.size": 1 }).then(() => 0)`);
  await press(window, "Undo");
  await eventually(() => expect(generated().map(({ name }) => name)).toEqual(["Guard 2"]));

  await window.getByRole("tab", { name: "Animal" }).click();
  await fillIn(window, { kilograms: "560", run: "57.6" });
  await window.getByText("4 (16 m/s)").waitFor();
  await closeWindow(window);
});

test("a player prints their own sheet from its header, and nobody else's", async () => {
  const player = await table.join("Player 1", { canvas: "off" });
  await player.evaluate(`(async (ada) => {
    await ada.update({ "system.description": "<p>@UUID[" + ada.uuid + "] &mdash; @Roll[feat pp difficulty=7], [[/r 1d6]]</p>" });
  })(game.actors.getName("Ada <b>"))`);
  const stranger = await openSheet(player, "Stranger");
  expect(await stranger.locator("[data-action=toggleControls]").isVisible()).toBe(false);
  await closeWindow(stranger);
  await (await openSheet(player, "Ada <b>")).locator("[data-action=toggleControls]").click();
  await player.locator("[data-action=print]").click();
  const window = player.locator(".xrpg-print");
  await window.frameLocator("iframe").getByRole("heading", { name: "Ada <b>" }).waitFor();
  expect(await window.frameLocator("iframe").locator(".prose p").innerText()).toBe(
    "Ada <b> — Physical Power · Difficulty 7, 1d6",
  );
  expect(await window.locator(".xrpg-printed").allInnerTexts()).toEqual(["Ada <b>"]);

  await fillIn(window, { paper: "letter" });
  expect(await downloaded(window, "Save as a web page")).toMatch(/size: letter.*Long Sword/s);
  // Headless Chromium has no print dialog, but it tells the frame that printing has begun.
  await window.locator("iframe").evaluate((frame: HTMLIFrameElement) => {
    const listen = () => frame.contentWindow?.addEventListener("beforeprint", () => (document.title = "printed"));
    frame.addEventListener("load", listen);
  });
  await press(window, "Print");
  await eventually(async () => expect(await player.title()).toBe("printed"));
});
