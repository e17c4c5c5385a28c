import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { closeWindows, openSheet } from "../../../test/support/interface.ts";
import { showTab } from "../../../test/support/play.ts";
import { openTable } from "../../../test/support/table.ts";
import { fromPack, hero, type Seed } from "../../../test/support/world.ts";
import { loadPack } from "../../packs/index.ts";
import { ms, tenfold, type Draw, type Measurement } from "../benchmark.ts";

const PACKS = ["xrpg-weapons", "xrpg-armour", "xrpg-abilities", "xrpg-abilities", "xrpg-proficiencies"];
const TABS = ["Overview", "Abilities", "Gear"];
const SIZES = [30, 300] as const;

interface Redraw {
  ours: number;
  baseline: number;
}

/** The larger character has each of the smaller one's items ten times, so both do the same kind of work. */
function characters(draw: Draw): Seed[] {
  const keys = PACKS.map((pack) => loadPack(pack).flatMap((entry: Seed) => entry.system?.key ?? []));
  const picks = Array.from({ length: SIZES[0] }, (_, index) => {
    const own = keys[index % PACKS.length] ?? [];
    return [PACKS[index % PACKS.length] ?? "", own[draw(0, own.length - 1)]] as const;
  });
  return SIZES.map((size) => {
    const items = Array.from({ length: size / picks.length }, () => picks.map((pick) => fromPack(...pick))).flat();
    return hero(`Owner of ${size} things`, { items });
  });
}

async function heapBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize;
}

interface Figures {
  shown: Redraw[];
  prepare: number;
  bytes: number;
}

async function measure(actor: Seed): Promise<Figures> {
  const table = await openTable({ generation: 14, world: { actors: [hero("Warm-up")] } });
  const page = await table.join("Gamemaster", { canvas: "off" });
  await page.addScriptTag({ path: fileURLToPath(new URL("in-page.js", import.meta.url)) });
  const warmUp = await openSheet(page, "Warm-up");
  for (const tab of TABS) await showTab(warmUp, tab);
  await closeWindows(page);
  const before = await heapBytes(page);
  await page.evaluate(`Actor.create(${JSON.stringify(actor)}).then(() => 0)`);
  const sheet = await openSheet(page, actor.name);
  const bytes = (await heapBytes(page)) - before;
  const name = JSON.stringify(actor.name);
  const figures: Figures = { shown: [], bytes, prepare: await page.evaluate(`bench.prepare(${name})`) };
  for (const tab of TABS) {
    await showTab(sheet, tab);
    figures.shown.push(await page.evaluate(`bench.redraw(${name})`));
  }
  await table.close();
  return figures;
}

const sum = (redraws: Redraw[]): number => redraws.reduce((time, { ours }) => time + ours, 0);

function worstTab(name: string, redraws: Redraw[]): Measurement {
  const ratios = redraws.map(({ ours, baseline }) => ours / baseline);
  const worst = ratios.indexOf(Math.max(...ratios));
  const { ours = NaN, baseline = NaN } = redraws[worst] ?? {};
  const note = `worst tab, ${TABS[worst]}: ${ms(ours)} against ${ms(baseline)}`;
  return { name, value: ours / baseline, unit: "×", goal: { atMost: 1 }, note };
}

export async function sheets(draw: Draw): Promise<Measurement[]> {
  const [usual, big] = characters(draw);
  if (!usual || !big) return [];
  const [small, large] = [await measure(usual), await measure(big)];
  return [
    worstTab("Sheet redraw, 30 items", small.shown),
    worstTab("Sheet redraw, 300 items", large.shown),
    tenfold("Data preparation at 10× the items", small.prepare, large.prepare),
    tenfold("Redraw of three tabs at 10× the items", sum(small.shown), sum(large.shown)),
    tenfold(
      "Memory of an open character at 10× the items",
      small.bytes,
      large.bytes,
      (bytes) => `${Math.round(bytes / 1024)} KB`,
    ),
  ];
}
