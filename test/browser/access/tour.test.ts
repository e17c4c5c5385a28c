import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { PREVIEW_RULESETS, previewWorld, type PreviewRuleset } from "../../../src/cli/preview/world.ts";
import * as ui from "../../support/interface.ts";
import { openTable, type Table } from "../../support/table.ts";
import { combatOf, fromPack, type Seed } from "../../support/world.ts";
import { addChecks, filesIn, inProject, LAPTOP, pseudoSystem, savePictures } from "./support.ts";

const LEG_LIMIT_MS = 300_000;

/** What the first hero needs, beyond the preview's kit, for every button to show. */
const EXTRAS: Record<string, string[]> = {
  xrpg: ["xrpg-abilities/fire-expulsion", "xrpg-gear/backpack", "xrpg-gear/pouch", "xrpg-weapons/long-bow"],
};

/** These need a situation that the tour does not set up, such as a wounded friend. */
const UNVISITED = [
  ...["shared/self-check", "advanced/shooters"],
  ...["xrpgOrdeal", "xrpgUse", "xrpgReload", "singeFirstAid", "advancedDeed", "d4Action"].map((type) => `card ${type}`),
];

const system = pseudoSystem();
afterAll(system.remove);

async function worldFor(ruleset: string) {
  const world: Seed = await previewWorld(system.folder, ruleset as PreviewRuleset);
  const [scene] = world.scenes;
  scene._id = "scene00000000000";
  scene.tokens.forEach((token: Seed, at: number) => (token._id = `token${String(at).padStart(11, "0")}`));
  for (const source of EXTRAS[ruleset] ?? []) {
    const [pack = "", key = ""] = source.split("/");
    world.actors[0].items.push(fromPack(pack, key));
  }
  const settings = { ...world.settings, "xrpg.iteEnabled": true };
  const foe: string = scene.tokens[world.users.length - 1].name;
  return { world: { ...world, settings, combats: [combatOf(scene)] }, foe };
}

/** The templates of the windows that a folder of the source defines. */
function windowsIn(folder: string) {
  const root = inProject(`src/foundry/${folder}`);
  const source = filesIn(root, ".ts").map((file) => readFileSync(join(root, file), "utf8"));
  return [...source.join().matchAll(/static override template = "(.+)"/g)].map(([, template = ""]) => template);
}

describe.each(PREVIEW_RULESETS)("%s at 1366×768, in both themes and a pseudo-language:", (ruleset) => {
  let table: Table;
  let page: Page;

  beforeAll(async () => {
    const { world, foe } = await worldFor(ruleset);
    table = await openTable({ generation: 14, systemDir: system.folder, world });
    page = await table.join("Gamemaster", { viewport: LAPTOP });
    await ui.target(page, foe);
    await page.mouse.move(0, 0);
    await addChecks(page);
    if (process.env.XRPG_PICTURES) await savePictures(page, join(process.env.XRPG_PICTURES, ruleset));
    const scripts = filesIn(system.folder, ".js").filter((path) => !/worker/.test(path));
    await page.evaluate(`tour.prepare(${JSON.stringify(ruleset)}, ${JSON.stringify(scripts)})`);
  });
  afterAll(() => table.close());

  test.each(["actors", "items", "tools"])(
    "%s pass axe, fit and are translated",
    async (leg) => expect(await page.evaluate(`tour.walk("${leg}")`)).toEqual([]),
    LEG_LIMIT_MS,
  );

  test("the tour missed no other window or card", async () => {
    const stops = await page.evaluate<string[]>("tour.stops");
    const cards = Object.keys(JSON.parse(readFileSync(inProject("system.json"), "utf8")).documentTypes.ChatMessage);
    const due = [
      ...(ruleset === "xrpg" ? ["shared", "ite", ruleset] : [ruleset]).flatMap(windowsIn),
      ...cards.filter((type) => type.startsWith(ruleset)).map((type) => `card ${type}`),
    ];
    expect(due.filter((name) => !UNVISITED.includes(name) && !stops.some((stop) => stop.startsWith(name)))).toEqual([]);
  });
});

test("the checks find each kind of fault", async () => {
  const table = await openTable({ generation: 13, systemDir: system.folder });
  const page = await table.join("Gamemaster", { viewport: LAPTOP });
  await addChecks(page);
  const html = `<div class="application xrpg" style="left: 1200px; top: 0; width: 300px">
      <div id="faulty" style="flex: none; height: 150px; overflow: hidden; background: var(--xrpg-page)">
        <p style="color: #222">Hello</p><p style="color: #eee">XRPG.Sheet.edit</p>
        <input placeholder="Type here"><button data-tooltip-html="<b>Hint</b>"></button>
        <div style="width: 900px; height: 300px"></div><button class="xrpg-primary">Go</button>
      </div></div>`;
  await page.evaluate(`document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(html)})`);
  const faults = (await page.evaluate<string[]>(`checks.faultsOf(document.querySelector("#faulty"))`)).join("\n");
  const kinds = [/off screen/, /overflows sideways/, /out of reach: Go/, /button-name/, /raw key: XRPG.Sheet.edit/];
  const words = [/untranslated: Hello/, /untranslated: Type here/, /untranslated: Hint/];
  for (const fault of [...kinds, ...words, /contrast.*light/, /contrast.*dark/]) expect(faults).toMatch(fault);
  await table.close();
});
