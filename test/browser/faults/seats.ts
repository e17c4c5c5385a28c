// One world for any game, and what the fault tests do in it.
import { expect } from "@jest/globals";
import type { Locator, Page } from "playwright-core";
import type { Game } from "../../support/games.ts";
import * as ui from "../../support/interface.ts";
import { quickRoll, cardFrom, textOf } from "../../support/play.ts";
import { eventually, loadDice, openTable, untilReady } from "../../support/table.ts";
import { fromPack, hero, PLAYER_1, PLAYER_2, sceneWith, tokenOf, type Seed } from "../../support/world.ts";

export const ODD = `<b>Jo's "Axe"</b> (2^3)`;
export const FOES = ["Papa", "Mama", "Baby"];
const PLAYER_3 = "player3000000000";
const USERS = [
  { _id: "gamemaster000000", name: "Gamemaster", role: 4 },
  { _id: "gamemaster200000", name: "Second GM", role: 4 },
  ...[PLAYER_1, PLAYER_2, PLAYER_3].map((_id, index) => ({ _id, name: `Player ${index + 1}`, role: 1 })),
];

export const entry = ([pack, key]: string[], more = {}) => fromPack(pack, key, more);

export function heroOf(game: Game, name: string, { system = {}, ...more }: Seed = {}) {
  const items = [entry(game.weapon, { name: ODD }), entry(game.skill, { system: game.learned })];
  return hero(name, { type: game.hero, system: { ...game.system, ...system }, items, ...more });
}

/** Three players' heroes, and three unlinked foes of one actor, all within reach of each other. */
export function worldOf(game: Game, ...others: Seed[]) {
  const heroes = [PLAYER_1, PLAYER_2, PLAYER_3].map((owner, nth) => heroOf(game, ["Ada", "Bo", "Cy"][nth], { owner }));
  const foe = entry(game.foe, { name: "Brute" });
  const bar1 = { attribute: game.bar };
  const tokens = [
    ...heroes.map((one, row) => tokenOf(one, 0, row + 1, { bar1 })),
    ...FOES.map((name, row) =>
      tokenOf(foe, 1, row + 1, { name, actorLink: false, displayName: 0, width: 1, height: 1 }),
    ),
  ];
  const scenes = [sceneWith(tokens, { distance: 0.4 })];
  return { users: USERS, settings: { "xrpg.ruleset": game.ruleset }, actors: [...heroes, foe, ...others], scenes };
}

/** Runs a script in the page, with `who(name)` for a token's actor or else a world actor. */
export function run(page: Page, script: string) {
  const who = "(name) => game.scenes.contents[0].tokens.getName(name)?.actor ?? game.actors.getName(name)";
  return page.evaluate(`(async (who) => { ${script} })(${who})`);
}

export async function reload(page: Page) {
  await page.reload();
  await untilReady(page);
}

export const control = (card: Locator, action: string) => card.locator(`[data-card-action="${action}"]`).first();
export const warned = (page: Page, pattern: RegExp) =>
  eventually(async () => expect(await ui.lastNotification(page)).toMatch(pattern));
export const reads = (part: Locator, pattern: RegExp | string) =>
  eventually(async () => expect(await textOf(part)).toMatch(pattern));

export function aimAt(page: Page, name: string) {
  return ui.target(page, page.locator("#board .token").and(page.locator(`[data-token-id="${tokenIds.get(name)}"]`)));
}
const tokenIds = new Map<string, string>();

/** Loads the first dice, of a fixed series, with which the attacker's weapon harms the user's target. */
export async function loadHit(page: Page, game: Game, attacker = "Ada", weapon = 0) {
  const heights = await run(
    page,
    `const Class = Object.values(game.system.api.rolls).find(({ card }) => card.type === "${game.attack}");
    const [actor, dice, [target]] = [who("${attacker}"), CONFIG.Dice.randomUniform, game.user.targets];
    let state = 1;
    try {
      for (let tries = 0; tries < 500; tries++) {
        const heights = [];
        CONFIG.Dice.randomUniform = () => 1 - (heights[heights.length] = (state = (state * 48271) % 2147483647) / 2147483647);
        const { play, outcome } = await Class.for(actor, actor.items.contents.at(${weapon}).id).evaluate({ allowInteractive: false });
        const effects = Class.card.effects({ ...play, outcome, id: "trial" });
        if (effects.some((change) => change.target === target.actor.uuid && change.delta)) return heights;
      }
      throw new Error("No throw of the dice hurts the target.");
    } finally {
      CONFIG.Dice.randomUniform = dice;
    }`,
  );
  await loadDice(page, ...heights);
}

export async function seat(game: Game, { world = worldOf(game), generation = 14, ...options }: Seed) {
  const table = await openTable({ ...options, generation, world });
  for (const { name, _id } of world.scenes[0].tokens) tokenIds.set(name, _id);
  const player = await table.join("Player 1");
  const at = {
    game,
    generation,
    table,
    player,
    gm: player,
    other: player,
    stored: (name: string) => table.snapshot().actors.find((actor) => actor.name === name),
    lastCard: () => table.snapshot().messages.at(-1),
    async sheet(name = "Ada", page = player) {
      await run(page, `await who("${name}").sheet.render({ force: true, position: { left: 330, top: 20 } })`);
      return ui.sheetOf(page, name);
    },
    weapon: async () => (await at.sheet()).locator(`[data-roll="${game.attack}"]`, { hasText: ODD }).first(),
    /** Ada hurts a token, by a click on her weapon. */
    async strike(name: string) {
      await aimAt(player, name);
      await loadHit(player, game);
      return quickRoll(player, await at.weapon());
    },
    task(name = "Ada", dialog = false, page = player) {
      const [card, ref, choices] = game.task.map((part) => JSON.stringify(part));
      return run(
        page,
        `void game.system.api.roll(${card}, who("${name}"), ${ref}, { choices: ${choices}, dialog: ${dialog} })`,
      );
    },
    taskCard: (name = "Ada") => cardFrom(player, () => at.task(name)),
  };
  return at;
}

export type Seats = Awaited<ReturnType<typeof seat>>;

/** Declares a row's test, unless this table leaves it out. */
export type Row = (title: string, check: () => Promise<void>, timeout?: number) => void;
