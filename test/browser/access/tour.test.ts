import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { PREVIEW_RULESETS } from "../../../src/cli/preview/world.ts";
import * as ui from "../../support/interface.ts";
import { GENERATIONS, openTable, type Table } from "../../support/table.ts";
import { addChecks, filesIn, inProject, LAPTOP, pseudoSystem, savePictures } from "./support.ts";
import { worldFor } from "./worlds.ts";

const LEG_LIMIT_MS = 300_000;

const system = pseudoSystem();
afterAll(system.remove);

/** The templates of the windows that a folder of the source defines. */
function windowsIn(folder: string) {
  const root = inProject(`src/foundry/${folder}`);
  const source = filesIn(root, ".ts").map((file) => readFileSync(`${root}/${file}`, "utf8"));
  return [...source.join().matchAll(/static override template = "(.+)"/g)].map(([, template = ""]) => template);
}

const GAMES = PREVIEW_RULESETS.map((ruleset, nth) => ({ ruleset, generation: GENERATIONS[nth % 2] }));

describe.each(GAMES)("$ruleset on $generation at 1366×768, in both themes and a pseudo-language:", (game) => {
  const { ruleset, generation } = game;
  let table: Table;
  let gm: Page;

  async function join(user: string, plan: object) {
    const page = await table.join(user, { viewport: LAPTOP });
    await addChecks(page);
    const pictures = process.env.XRPG_PICTURES;
    if (pictures) await savePictures(page, `${pictures}/${ruleset}-${user.replace(" ", "")}`);
    const scripts = filesIn(system.folder, ".js").filter((path) => !/worker/.test(path));
    await page.evaluate(`tour.prepare(${JSON.stringify({ ruleset, scripts, ...plan })})`);
    return page;
  }

  const walk = (page: Page, leg: string) => page.evaluate(`tour.walk("${leg}")`);
  const missed = async (page: Page, due: string[]) => {
    const stops = await page.evaluate<string[]>("tour.stops");
    return due.filter((name) => !stops.some((stop) => stop.startsWith(name)));
  };
  const cards = Object.keys(JSON.parse(readFileSync(inProject("system.json"), "utf8")).documentTypes.ChatMessage)
    .filter((type) => type.startsWith(ruleset) || !PREVIEW_RULESETS.some((other) => type.startsWith(other)))
    .map((type) => `card ${type}`);

  beforeAll(async () => {
    const { world, aimedAt, assault } = await worldFor(system.folder, ruleset);
    table = await openTable({ generation, systemDir: system.folder, world });
    gm = await join("Gamemaster", { assault });
    await ui.target(gm, aimedAt);
    await gm.mouse.move(0, 0);
  });
  afterAll(() => table.close());

  test.each(["actors", "items", "fight", "tools", ...(ruleset === "xrpg" ? ["extras"] : [])])(
    "the GM's leg of %s passes axe, fits and is translated",
    async (leg) => expect(await walk(gm, leg)).toEqual([]),
    LEG_LIMIT_MS,
  );

  test("the GM missed no window or card", async () => {
    const windows = (ruleset === "xrpg" ? ["shared", "ite", ruleset] : [ruleset]).flatMap(windowsIn);
    expect(await missed(gm, [...windows, ...cards])).toEqual([]);
  });

  test(
    "so do a player's sheets, cards, tracker and builder",
    async () => {
      const player = await join("Player 1", { audited: await gm.evaluate("[...checks.audited]") });
      expect(await walk(player, "player")).toEqual([]);
      const due = ["owned", "observed", "limited", ...cards, "card assault", "shared/builder", "tracker"];
      // Some games add nothing to Foundry's tracker.
      expect(await missed(player, due)).toEqual(await missed(gm, ["tracker"]));
    },
    LEG_LIMIT_MS,
  );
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
