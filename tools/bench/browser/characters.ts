import type { Page } from "playwright-core";
import { GAMES, type Game } from "../../../test/support/games.ts";
import { closeWindows } from "../../../test/support/interface.ts";
import { openTable } from "../../../test/support/table.ts";
import { fromPack, hero, type Seed } from "../../../test/support/world.ts";
import { loadPack } from "../../packs/index.ts";
import type { Draw, Measurement } from "../benchmark.ts";
import { bestOfRounds, click, tenfoldRows, timeUntil, type Times } from "./timing.ts";

const USUAL_ITEMS = 30;
const BUILDER_BUTTON = ".xrpg-header [data-action=openBuilder]";
const ADA = `game.actors.getName("Ada")`;

/** The skill that the game's usual roll needs, then gear and skills by turns. */
function usualItems({ weapon, skill }: Game, draw: Draw): [string, string][] {
  const packs = [weapon[0] ?? "", skill[0] ?? ""];
  return Array.from({ length: USUAL_ITEMS }, (_, index) => {
    const pack = packs[index % 2] ?? "";
    const entries: Seed[] = loadPack(pack).filter((entry: Seed) => entry.system?.key);
    return [pack, index === 1 ? skill[1] : entries[draw(0, entries.length - 1)]?.system.key];
  });
}

async function timeBuilder(page: Page): Promise<Times> {
  const showStep = (which: string): Promise<number> => {
    const link = `.xrpg-steps li:${which}-child a`;
    return timeUntil(page, click(link), `${link}[aria-current]`);
  };
  const opening = await timeUntil(page, click(BUILDER_BUTTON), ".xrpg-steps");
  const review = await showStep("last");
  await showStep("first");
  return { "Opening the builder": opening, "The builder's last step": review };
}

async function measure(game: Game, picks: [string, string][]): Promise<Times> {
  const items = picks.map((pick) => fromPack(...pick, { system: pick[0] === game.skill[0] ? game.learned : {} }));
  const actors = [hero("Ada", { type: game.hero, system: game.system, items })];
  const table = await openTable({ generation: 14, world: { actors, settings: { "xrpg.ruleset": game.ruleset } } });
  const page = await table.join("Gamemaster", { canvas: "off" });
  const [type, ref, choices] = game.task;
  const roll = (dialog: boolean): string =>
    `game.system.api.roll("${type}", ${ADA}, "${ref}", ${JSON.stringify({ choices, dialog })})`;
  let rolls = 0;
  const times = await bestOfRounds(async () => {
    const sheet = await timeUntil(page, `${ADA}.sheet.render({ force: true })`);
    const card = `.chat-message:nth-of-type(${++rolls}) .xrpg-card`;
    const macro = await timeUntil(page, roll(false), card);
    const dialog = await timeUntil(page, `void ${roll(true)}`, ".xrpg-roll-dialog .xrpg-odds");
    if (rolls === 1)
      await timeUntil(page, click("[data-action=toggleMode]"), "[data-action=toggleMode][aria-pressed=true]");
    const building = (await page.locator(BUILDER_BUTTON).count()) ? await timeBuilder(page) : {};
    await closeWindows(page);
    return { "Opening a sheet": sheet, "A macro's roll": macro, "A roll dialog with its odds": dialog, ...building };
  });
  await table.close();
  return times;
}

/** What a player does with a character, in each game. The larger has each of the smaller one's items ten times. */
export async function characters(draw: Draw): Promise<Measurement[]> {
  const rows: Measurement[] = [];
  for (const game of GAMES) {
    const picks = usualItems(game, draw);
    const [usual, large] = [await measure(game, picks), await measure(game, Array(10).fill(picks).flat())];
    rows.push(...tenfoldRows(usual, large, "items").map((row) => ({ ...row, name: `${game.ruleset}: ${row.name}` })));
  }
  return rows;
}
