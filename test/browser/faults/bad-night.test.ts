// A GM in two tabs and three players act at random over slow connections that reorder, drop and break.
import { expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { GAMES, type Game } from "../../support/games.ts";
import { openSidebar } from "../../support/interface.ts";
import { eventually, GENERATIONS } from "../../support/table.ts";
import { balances, stateOf } from "./ledger.ts";
import { aimAt, FOES, loadHit, reload, run, seat } from "./seats.ts";

/** `NIGHTS=7,8` plays those seeds in every game. */
const CHOSEN = process.env.NIGHTS?.split(",").map(Number);
if (CHOSEN?.some((seed) => !Number.isInteger(seed) || seed < 1)) throw new Error("NIGHTS is a list such as 7,8.");
const NIGHTS = GAMES.flatMap((game) => (CHOSEN ?? [1]).map((night) => [game.ruleset, night, game] as const));
const ROUNDS = 6;
/** Longer than a sender waits before repeating a request. */
const QUIET_MS = 2500;
const HEROES = ["Ada", "Bo", "Cy"];

function randomFrom(seed: number) {
  let state = seed * 7919;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return Object.assign(next, { pick: (options) => options[Math.floor(next() * options.length)] });
}

/** Presses, once or twice, one of the card buttons that this user is shown and is not still waiting on. */
function pressAny(page: Page, action: string, which: number, clicks: number) {
  return run(
    page,
    `const buttons = document.querySelectorAll('#chat [data-card-action="${action}"]:enabled:not([aria-disabled])');
    const button = buttons[Math.floor(${which} * buttons.length)];
    for (let detail = 1; button && detail <= ${clicks}; detail++) button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    return Boolean(button);`,
  );
}

async function amend(page: Page, which: number) {
  if (!(await pressAny(page, "amend", which, 1))) return;
  const dialog = page.locator(".xrpg-roll-dialog");
  const extra = dialog.locator('[name^="choices.extra."]').first();
  await extra.fill("1");
  await extra.press("Enter");
  await dialog.waitFor({ state: "detached" });
}

async function attack(page: Page, game: Game, attacker: string, target: string) {
  await aimAt(page, target);
  // One who has fallen cannot attack, and is told so.
  await loadHit(page, game, attacker).catch(() => undefined);
  await run(
    page,
    `void game.system.api.roll("${game.attack}", who("${attacker}"), who("${attacker}").items.contents[0].id, { dialog: false })`,
  );
}

test.each(NIGHTS)(
  "Bad night: in %s on night %i nothing is lost or doubled, all agree, and undoing everything restores the start",
  async (_, night, game) => {
    const seed = night + GAMES.indexOf(game) * 1000;
    const [random, weather] = [randomFrom(seed), randomFrom(seed + 1)];
    let isBad = false;
    let breaking = -1;
    let lastRelay = 0;
    const broken = new Set<number>();
    const at = await seat(game, {
      generation: GENERATIONS[seed % 2],
      latency: () => (isBad ? weather() * 40 : 0),
      relayDelay() {
        lastRelay = performance.now();
        return !isBad ? 0 : weather() < 0.2 ? Infinity : weather() * 400;
      },
      breaksAt: ({ userName, index }, kind) =>
        userName === "Gamemaster" && kind === "modify" && breaking-- === 0 && Boolean(broken.add(index)),
    });
    const { table } = at;
    try {
      table.expectError(/connection to the preview server is lost/);
      const others = await Promise.all(
        ["Player 2", "Player 3", "Gamemaster", "Gamemaster"].map((name) => table.join(name)),
      );
      const pages = [at.player, ...others];
      const tabs = pages.slice(3);
      const start = await stateOf(at.player);

      async function act(page: Page, seatNumber: number, [what, which, twice]: number[]) {
        const hero = HEROES[seatNumber % 3];
        const targets = [...FOES.slice(0, 2), ...HEROES.filter((name) => name !== hero)];
        if (what < 0.35) await attack(page, game, hero, targets[Math.floor(which * targets.length)]);
        else if (what < 0.65) await pressAny(page, "apply", which, twice < 0.3 ? 2 : 1);
        else if (what < 0.78) await pressAny(page, game.answer, which, 1);
        else if (what < 0.87) await amend(page, which);
        else if (what < 0.98) await pressAny(page, "undo", which, twice < 0.3 ? 2 : 1);
        else await reload(page);
      }

      isBad = true;
      for (let round = 0; round < ROUNDS; round++) {
        if (round === 2) breaking = random.pick([0, 1, 2, 3]);
        const draws = pages.map(() => [round ? random() : 0, random(), random()]);
        await Promise.all(pages.map((page, index) => act(page, index, draws[index])));
        if (broken.size) await Promise.all(tabs.map(reload));
        broken.clear();
      }
      [isBad, breaking] = [false, -1];

      if (broken.size) await Promise.all(tabs.map(reload));
      await eventually(() => expect(performance.now() - lastRelay).toBeGreaterThan(QUIET_MS), 60_000);
      await eventually(() => expect(table.snapshot().settings["xrpg.underWay"]).toBe(""));
      for (const page of pages) await balances(table, page, start);
      expect(await stateOf(tabs[0])).not.toEqual(start);

      const chat = await openSidebar(tabs[0], "chat");
      const landed = () => table.snapshot().messages.filter(({ system }) => system.landed?.length);
      for (const { _id } of landed().reverse()) {
        await chat.locator(`[data-message-id="${_id}"] [data-card-action=undo]`).dispatchEvent("click");
        await eventually(() => expect(landed().map((card) => card._id)).not.toContain(_id));
      }
      for (const page of pages) await eventually(async () => expect(await stateOf(page)).toEqual(start));
    } finally {
      await table.close();
    }
  },
  300_000,
);
