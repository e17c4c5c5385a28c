// A GM in two tabs and three players act at random over slow connections that reorder, drop and break.
import { expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { GAMES, type Game } from "../../support/games.ts";
import { landedBy, playOf, stepsIn } from "../../support/history.ts";
import { openSidebar } from "../../support/interface.ts";
import { eventually, GENERATIONS } from "../../support/table.ts";
import { balances, stateOf } from "../faults/ledger.ts";
import { aimAt, FOES, loadHit, reload, run, seat } from "../faults/seats.ts";
import { undoAnyhow } from "./support.ts";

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

/** Answers each question about an undo that is open on a page. */
function answerUndos(page: Page, undoesAll: boolean) {
  const button = `window.querySelector('[data-action="${undoesAll ? "undo" : "rework"}"]') ?? window.querySelector("[data-action=cancel]")`;
  return run(page, `for (const window of document.querySelectorAll(".xrpg-undo")) (${button})?.click()`);
}

/** Makes a step's changes as the rules give them for the world as it now is, by plain edits and with no history. */
function playByHand(page: Page, { card, part, play }) {
  return run(
    page,
    `const [type, play] = [game.messages.get("${card}").system.card, ${JSON.stringify(play)}];
    const Class = Object.values(game.system.api.rolls).find(({ card }) => card.type === type.type);
    const { outcome } = await new Class("0", {}, {}).evaluate().then((roll) => Object.assign(roll, { options: { play } }));
    const played = { ...play, outcome, id: "${card}" };
    for (const { target, path, delta, add } of (!type.waiting?.(played) && type.${part}?.(played)) || []) {
      const document = fromUuidSync(target);
      const [model, key] = [document.system, "system." + path];
      const { min = -Infinity, max = Infinity } = model.limits(path);
      const removal = game.release.generation < 14 ? { [key.replace(/[^.]+$/, "-=$&")]: null } : { [key]: globalThis._del };
      if (delta !== undefined) await document.update({ [key]: Math.clamp(model.read(path) + delta, min, max) });
      else if (Boolean(add) !== Boolean(model.read(path))) await document.update(add ? { [key]: add } : removal);
    }`,
  );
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
  "Bad night: in %s on night %i all agree, the world is its standing steps played from the start, and undoing them restores it",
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
        await answerUndos(page, twice < 0.5);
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
      for (const page of pages) await balances(table, page, start);
      const end = await stateOf(tabs[0]);
      expect(end).not.toEqual(start);
      const world = table.snapshot();
      const standing = stepsIn(world).flatMap(({ action }) => {
        const message = world.messages.find(({ _id }) => _id === action?.card);
        return message ? { ...action, play: playOf(message) } : [];
      });

      const chat = await openSidebar(tabs[0], "chat");
      const landed = () => table.snapshot().messages.filter((card) => landedBy(table.snapshot(), card).length);
      await Promise.all(
        pages.map((page) =>
          run(page, `document.querySelectorAll(".xrpg-undo [data-action=cancel]").forEach((button) => button.click())`),
        ),
      );
      for (let cards = landed(); cards.length; cards = landed()) {
        await undoAnyhow(chat.locator(`[data-message-id="${random.pick(cards)._id}"]`));
      }
      for (const page of pages) await eventually(async () => expect(await stateOf(page)).toEqual(start));

      for (const step of standing) await playByHand(tabs[0], step);
      expect(await stateOf(tabs[0])).toEqual(end);
    } finally {
      await table.close();
    }
  },
  300_000,
);
