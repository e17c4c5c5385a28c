// Works on a copy of the working tree, because it edits sources and other tests are reading dist/.
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { ClassicLevel } from "classic-level";
import { appendFileSync, existsSync, readFileSync, realpathSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { filesUnder, readJson } from "../../tools/build/files.ts";
import { copyOfProject, reloading, seatAt, startServing } from "../cli/support.ts";
import { holdBrowser } from "../support/browser.ts";
import { eventually } from "../support/table.ts";

const hold = holdBrowser();
afterAll(hold.release);

const project = copyOfProject();
const at = (path: string) => join(project, path);
const edit = (path: string, from: string, to: string) =>
  writeFileSync(at(path), readFileSync(at(path), "utf8").replace(from, to));
const untilPrinted = (text: RegExp) => eventually(() => expect(dev.output()).toMatch(text), 50_000);

let dev: Awaited<ReturnType<typeof startServing>>, page: Page;
beforeAll(async () => {
  symlinkSync(realpathSync("node_modules"), at("node_modules"));
  const command = [process.execPath, "--import", "tsx", "tools/build/watch.ts", "--ruleset", "corps"];
  dev = await startServing(command, { cwd: project, patience: 170_000 });
  page = await seatAt(hold, dev.url, "Gamemaster");
}, 200_000);

test("serves the preview that its arguments ask for, with source maps and Foundry's hot reload", async () => {
  expect(await page.evaluate("game.scenes.active.name")).toBe("Freight yard");
  const maps = filesUnder(at("dist")).filter((file) => file.endsWith(".js.map"));
  expect(maps.flatMap((file) => readJson(file).sources).join()).toContain("src/foundry/index.ts");
  expect(readJson(at("dist/system.json")).flags.hotReload.paths).toContain("templates");
});

test("names a broken edit, and reloads the page once it is mended", async () => {
  appendFileSync(at("src/foundry/index.ts"), "globalThis.edited = (;\n");
  await untilPrinted(/FAILED system-script[^]*foundry.index\.ts/);
  await reloading([page], () => edit("src/foundry/index.ts", "= (;", "= 7;"));
  expect(await page.evaluate("globalThis.edited")).toBe(7);
});

test("rewrites only the template that was edited, in place", async () => {
  const [edited, other] = filesUnder("templates");
  const stats = () => [edited, other].map((file) => statSync(at(`dist/${file}`)));
  const before = stats();
  await reloading([page], () => appendFileSync(at(edited), "{{! edited }}"));
  expect(readFileSync(at(`dist/${edited}`), "utf8")).toContain("{{! edited }}");
  expect(stats()).toMatchObject([{ ino: before[0].ino }, { mtimeMs: before[1].mtimeMs }]);
});

test("spares the packs while a running world holds them, and rebuilds them afterwards", async () => {
  const held = new ClassicLevel(at("dist/packs/xrpg-races"));
  await held.open();
  edit("packs/xrpg-races/races.yaml", "name: Ogre", "name: Troll");
  await untilPrinted(/FAILED packs: a running world has locked the pack xrpg-races/);
  expect(existsSync(at("dist/packs/xrpg-races/LOCK"))).toBe(true);
  await held.close();
  await reloading([page], () => edit("packs/xrpg-races/races.yaml", "name: Troll", "name: Ettin"));
  expect(await page.evaluate(`game.packs.get("xrpg.xrpg-races").index.map(({ name }) => name)`)).toContain("Ettin");
}, 120_000);

test("stopping it stops the preview", async () => {
  await dev.interrupt();
  await eventually(() => expect(fetch(dev.url)).rejects.toThrow());
});
