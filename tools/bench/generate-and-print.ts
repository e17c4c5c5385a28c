import { execFileSync } from "node:child_process";
import type { Locator } from "playwright-core";
import { fillIn, openPaperwork } from "../../test/support/generate-and-print.ts";
import { openTable } from "../../test/support/table.ts";
import { press } from "../../test/support/transfer.ts";
import { bestSeconds, COMMAND, type Draw, type Measurement } from "./benchmark.ts";
import { tenfoldRows, type Times } from "./browser/timing.ts";

const USUAL_GROUP = 10;

function onCommandLine(count: number, seed: number): Times {
  const run = (line: string, input = ""): string =>
    execFileSync(process.execPath, [COMMAND, ...line.split(" ")], {
      input,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 27,
    });
  let group = "";
  return {
    "Command: generate": 1000 * bestSeconds([() => (group = run(`generate --count ${count} --seed ${seed}`))]),
    "Command: print": 1000 * bestSeconds([() => run("print -", group)]),
  };
}

/** From a click to the redraw that answers it, with layout; for the print window, until its page has loaded. */
async function timeClick(window: Locator, action: string): Promise<number> {
  const name = action === "chooseAll" ? "PrintWindow" : "GeneratorWindow";
  return window.page().evaluate(`new Promise((resolve) => {
    const start = performance.now();
    const finish = (element) => (element.getBoundingClientRect(), resolve(performance.now() - start));
    Hooks.once("render${name}", (_, element) => {
      const frame = element.querySelector("iframe");
      if (frame) frame.addEventListener("load", () => finish(frame.contentDocument.body));
      else finish(element);
    });
    document.querySelector(".xrpg-window [data-action=${action}]").click();
  })`);
}

async function inWindows(count: number, seed: number): Promise<Times> {
  const table = await openTable({ generation: 14 });
  try {
    const page = await table.join("Gamemaster", { canvas: "off" });
    const generator = await openPaperwork(page, "Generate");
    await fillIn(generator, { seed: String(seed), count: String(count) });
    await generator
      .locator(".xrpg-generated")
      .nth(count - 1)
      .waitFor();
    const preview = await timeClick(generator, "kind");
    const create = await timeClick(generator, "create");
    const printer = await openPaperwork(page, "Print");
    await fillIn(printer, { layout: "sheets" });
    await press(printer, "None");
    await printer.getByRole("alert").waitFor();
    const print = await timeClick(printer, "chooseAll");
    return { "Window: generate a preview": preview, "Window: create a group": create, "Window: print": print };
  } finally {
    await table.close();
  }
}

export async function generateAndPrint(draw: Draw): Promise<Measurement[]> {
  const seed = draw(0, 999_999);
  const sizes: Times[] = [];
  for (const count of [USUAL_GROUP, 10 * USUAL_GROUP])
    sizes.push({ ...(await inWindows(count, seed)), ...onCommandLine(count, seed) });
  const [usual = {}, large = {}] = sizes;
  return tenfoldRows(usual, large, "actors");
}
