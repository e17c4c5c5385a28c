import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openTable } from "../../../test/support/table.ts";
import { openTool } from "../../../test/support/transfer.ts";
import { loadPack } from "../../packs/index.ts";
import { bestSeconds, COMMAND, type Draw, type Measurement } from "../benchmark.ts";
import { tenfoldRows, type Times } from "../browser/timing.ts";

const USUAL_ROWS = 500;
const QUERIES = ["s", "sword", "long swrod", "rifle", "revolvr"];

function convert(...args: string[]): string {
  return execFileSync(process.execPath, [COMMAND, "convert", ...args], { encoding: "utf8", maxBuffer: 2 ** 27 });
}

/** Weapons drawn from the pack, each under a name of its own. */
function weapons(count: number, draw: Draw): object[] {
  const pack = loadPack("xrpg-weapons");
  return Array.from({ length: count }, (_, at) => {
    const { _id, ...weapon } = pack[draw(0, pack.length - 1)] ?? {};
    return { ...weapon, name: `${"name" in weapon && weapon.name} ${at}` };
  });
}

function onCommandLine(documents: object[]): { times: Times; csv: string } {
  const folder = mkdtempSync(join(tmpdir(), "xrpg-bench-"));
  const [json, table] = [join(folder, "weapons.json"), join(folder, "weapons.csv")];
  const time = (...args: string[]): number => 1000 * bestSeconds([() => convert(...args)]);
  try {
    writeFileSync(json, JSON.stringify(documents));
    const csv = convert(json, "--to", "csv");
    writeFileSync(table, csv);
    const times = {
      "Command: import": time(table),
      "Command: export": time(json, "--to", "csv"),
      "Command: search": time(table, "--find", "long swrod"),
    };
    return { times, csv };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function inWindows(csv: string): Promise<Times> {
  const table = await openTable({ generation: 14 });
  try {
    const page = await table.join("Gamemaster", { canvas: "off" });
    await page.addScriptTag({ path: fileURLToPath(new URL("in-page.js", import.meta.url)) });
    const times: Times = {};
    for (const [tool, input] of [
      ["Import", csv],
      ["Browse", QUERIES],
      ["Export", null],
    ] as const) {
      await openTool(page, tool);
      Object.assign(times, await page.evaluate(`transferBench.${tool}(${JSON.stringify(input)})`));
    }
    return times;
  } finally {
    await table.close();
  }
}

export async function transfer(draw: Draw): Promise<Measurement[]> {
  const sizes: Times[] = [];
  for (const rows of [USUAL_ROWS, 10 * USUAL_ROWS]) {
    const { times, csv } = onCommandLine(weapons(rows, draw));
    sizes.push({ ...(await inWindows(csv)), ...times });
  }
  const [usual = {}, large = {}] = sizes;
  return tenfoldRows(usual, large, "rows");
}
