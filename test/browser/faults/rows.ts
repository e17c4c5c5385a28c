// Faults that spoil a game. Each table is served under a route prefix with its scripts on a second origin: a failed
// request or a deprecated call fails it.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "@jest/globals";
import { GAMES, type Game } from "../../support/games.ts";
import { GENERATIONS } from "../../support/table.ts";
import { cardRows, seatOthers, staleRow } from "./card-rows.ts";
import { diceRows } from "./dice-rows.ts";
import { distanceRows } from "./distance-rows.ts";
import { durationRow } from "./duration-row.ts";
import { fightRows } from "./fight-rows.ts";
import { itemActors, itemRows } from "./item-rows.ts";
import { run, seat, worldOf, type Row, type Seats } from "./seats.ts";
import { sheetActors, sheetRows } from "./sheet-rows.ts";
import { tokenRows } from "./token-rows.ts";

/** The rows that rest on what differs between Foundry's versions. A change of target deletes and replaces keys. */
const BY_VERSION = /^(Secret rolls|Effect saved as base|Drops|Pop-outs|Tracker|Durations|Token bar|Wrong target)[,:]/;

const TIDY = `for (const close of document.querySelectorAll('.application [aria-label="Close Window"]')) close.click();
  for (const notice of document.querySelectorAll("#notifications li")) notice.remove();
  while (document.querySelector(".application")) await new Promise((next) => setTimeout(next, 5));`;

function rowsOn(game: Game, generation: number, row: Row) {
  describe(`Route prefix, Core upgrade: ${game.ruleset} on version ${generation}`, () => {
    const at = {} as Seats;
    beforeAll(async () => {
      const world = worldOf(game, ...sheetActors(game, generation), ...itemActors(game));
      Object.assign(at, await seat(game, { generation, world, routePrefix: "vtt", secondOrigin: true }));
      at.table.expectError(/many|heavy/);
    });
    beforeEach(async () => {
      if (!expect.getState().currentTestName.includes("No GM")) await seatOthers(at);
    });
    afterEach(() => Promise.all([at.player, at.gm, at.other].map((page) => run(page, TIDY))));
    afterAll(() => at.table.close());

    for (const rows of [
      cardRows,
      diceRows,
      sheetRows,
      itemRows,
      distanceRows,
      fightRows,
      tokenRows,
      durationRow,
      staleRow,
    ])
      rows(at, row, game);
  });
}

/** Tries every row on one version, and on the other those that can differ. The games alternate. */
export function faultRows(ruleset: string) {
  const index = GAMES.findIndex((game) => game.ruleset === ruleset);
  rowsOn(GAMES[index], GENERATIONS[(index + 1) % 2], test);
  rowsOn(GAMES[index], GENERATIONS[index % 2], (title, ...rest) => {
    if (BY_VERSION.test(title)) test(title, ...rest);
  });
}
