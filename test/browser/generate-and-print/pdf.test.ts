import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { getDocumentProxy } from "unpdf";
import { printPage, type Job } from "../../../src/rules/core/print/page.ts";
import { actorFrom } from "../../../src/rules/core/print/stored.ts";
import { generatorAndPrinter } from "../../../src/rules/generators-and-printers.ts";
import { made, say } from "../../rules/generator/support.ts";
import { holdBrowser } from "../../support/browser.ts";
import type { Seed } from "../../support/world.ts";

/** In points. The margin is 12 mm, less a point for rounding. */
const PAPERS = { a4: [595, 842], letter: [612, 792] };
const MARGIN = 33;

const hold = holdBrowser();
let page: Page;
beforeAll(async () => void (page = await (await hold.browser()).newPage()));
afterAll(() => page.close().then(() => hold.release()));

/** What stood at the foot of each page of the last job. */
let footers: string[];

/** The text of each page without its spaces, once its size and margins have been checked. */
async function printed(game: string, actors: Seed[], layout: Job["layout"], paper: Job["paper"]) {
  const css = readFileSync("templates/shared/print.css", "utf8");
  const job = { printer: generatorAndPrinter[game]!.printer, game, layout, paper, css, lang: "en", say };
  await page.setContent(
    printPage(
      actors.map((actor) => actorFrom(actor as never)),
      job,
    ),
  );
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ preferCSSPageSize: true })));
  const texts: string[] = [];
  footers = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const leaf = await pdf.getPage(number);
    const [, , width = 0, height = 0] = leaf.view;
    expect([width, height].map(Math.round)).toEqual(PAPERS[paper]);
    const all = (await leaf.getTextContent()).items.filter((run) => "str" in run);
    const foot = all.filter(({ transform: [, , , , , y] }) => y > MARGIN / 2 && y < MARGIN);
    footers.push(
      foot
        .map(({ str }) => str)
        .join("")
        .replace(/\s/g, ""),
    );
    const runs = all.filter((run) => !foot.includes(run));
    const outside = runs.filter(({ str, transform: [, , , , x, y], width: length }) => {
      return str.trim() && (x < MARGIN || x + length > width - MARGIN || y < MARGIN || y > height - MARGIN);
    });
    expect(outside).toEqual([]);
    texts.push(
      runs
        .map(({ str }) => str)
        .join("")
        .replace(/\s/g, "")
        .normalize("NFKC"),
    );
  }
  return texts;
}

const squeezed = ({ name }: Seed) => name.replace(/\s/g, "");

describe.each(["a4", "letter"] as const)("on %s", (paper) => {
  test.each(Object.keys(generatorAndPrinter))("%s fits a sheet, a blank and six foes on a page each", async (game) => {
    const heroes = made(game, { count: 2, sheet: "character" }).map(({ data }) => data);
    const sheets = await printed(game, heroes, "sheets", paper);
    expect(sheets).toHaveLength(2);
    for (const [at, hero] of heroes.entries())
      for (const one of [hero, ...hero.items]) expect(sheets[at]).toContain(squeezed(one));
    expect(await printed(game, [], "blank", paper)).toEqual([expect.stringContaining("ATTRIBUTES")]);
    const foes = made(game, { count: 6 }).map(({ data }) => data);
    const pages = await printed(game, foes, "foes", paper);
    expect(pages).toHaveLength(1);
    for (const foe of foes) expect(pages[0]).toContain(squeezed(foe));
  });
});

test("long lists and long words run on to further pages, and lose nothing", async () => {
  const [{ data }] = made("xrpg", { sheet: "character", name: "W".repeat(150) }) as [Seed];
  const gear = data.items.find(({ type }: Seed) => type === "xrpgGear");
  const names = Array.from({ length: 300 }, (_, at) => `Thing${at}${"m".repeat(at % 50 ? 0 : 120)}!`);
  data.items.push(...names.map((name) => ({ ...gear, name })));
  data.system.description = `<p>${"A long life. ".repeat(900)}Finis.</p>`;
  for (const layout of ["sheets", "foes"] as const) {
    const text = (await printed("xrpg", [data], layout, "letter")).join("");
    expect([data.name, ...names, layout === "sheets" ? "Finis." : ""].filter((name) => !text.includes(name))).toEqual(
      [],
    );
  }
});

test("each page has its actor's name and its number", async () => {
  const [long, short] = made("d4", { count: 2, sheet: "character" }).map(({ data }) => data) as [Seed, Seed];
  Object.assign(long, { name: 'Jo "</style>" \\ Öz' }).system.description = `<p>${"A long life. ".repeat(1300)}</p>`;
  await printed("d4", [long, { ...short, name: "Bo" }], "sheets", "a4");
  expect(footers).toEqual([...[1, 2, 3].map((number) => `${number}/4${squeezed(long)}`), "4/4Bo"]);
});
