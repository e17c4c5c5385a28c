// What Foundry and its modules hear of a fight, on a clock and in rounds of stages.
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { GAMES } from "../../support/games.ts";
import * as ui from "../../support/interface.ts";
import { textOf } from "../../support/play.ts";
import { eventually, openTable, type Table } from "../../support/table.ts";
import { combatOf, hero, PLAYER_1, PLAYER_2, sceneWith, tokenOf } from "../../support/world.ts";
import { reads, reload, run, warned } from "../faults/seats.ts";

const LISTEN = `globalThis.heard = [];
  for (const hook of ["combatTurn", "combatRound"])
    Hooks.on(hook, (combat, to, { direction }) => heard.push(hook + " " + direction));
  Hooks.on("combatTurnChange", (combat, from, to) => heard.push("now " + combat.combatants.get(to.combatantId)?.name));
  foundry.documents.Combat.prototype._playCombatSound = (sound) => heard.push(sound);
  if (game.release.generation > 13) ActiveEffect.registry.refresh = async (event) => heard.push("effects " + event);
  for (const token of canvas.scene.tokens) {
    token.clearMovementHistory = async () => heard.push(token.name + " cleared");
    token.regions.add({ _triggerEvent: (event) => heard.push(token.name + " " + event) });
  }`;

async function seat(ruleset: string, generation: 13 | 14, initiatives: (number | null)[], hidden = false) {
  const type = GAMES.find((game) => game.ruleset === ruleset).hero;
  const actors = [hero("Ada", { type, owner: PLAYER_1 }), hero("Bo", { type, owner: PLAYER_2 }), hero("Imp", { type })];
  const tokens = initiatives.map((_, nth) => tokenOf(actors[nth], 0, nth, { hidden: hidden && nth === 2 }));
  const scene = sceneWith(tokens);
  const combat = combatOf(scene);
  initiatives.forEach((initiative, nth) => (combat.combatants[nth].initiative = initiative));
  const world = { settings: { "xrpg.ruleset": ruleset }, actors, scenes: [scene], combats: [combat] };
  const table = await openTable({ generation, world });
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
  return { table, gm, player };
}

const step = (gm: Page, way: string) => run(gm, `await game.combat.${way}()`);

async function hears(page: Page, expected: string[]) {
  await eventually(async () => expect(await page.evaluate("heard")).toEqual(expected));
  await page.evaluate("heard.length = 0");
}

describe("on the moment clock", () => {
  let table: Table, gm: Page, player: Page;
  beforeAll(async () => ({ table, gm, player } = await seat("xrpg", 13, [9, 6])));
  afterAll(() => table.close());

  test("each turn has its events, even two of one fighter's in a row, and a step back has none", async () => {
    await Promise.all([gm, player].map((page) => run(page, LISTEN)));
    await step(gm, "startCombat");
    const begun = ["Ada tokenRoundStart", "Bo tokenRoundStart", "Ada cleared", "Ada tokenTurnStart", "now Ada"];
    await hears(gm, ["startEncounter", ...begun]);
    await hears(player, ["yourTurn", "now Ada"]);

    await (await ui.openSidebar(player, "combat")).getByText("¼").click();
    await hears(gm, ["combatTurn 1", "Ada tokenTurnEnd", "Ada cleared", "Ada tokenTurnStart", "now Ada"]);
    await hears(player, ["yourTurn", "now Ada"]);
    await step(gm, "nextTurn");
    await hears(gm, ["combatTurn 1", "Ada tokenTurnEnd", "Bo cleared", "Bo tokenTurnStart", "now Bo"]);
    await hears(player, ["nextUp", "now Bo"]);
    await step(gm, "previousTurn");
    await hears(gm, ["combatTurn -1", "now Ada"]);
    await hears(player, ["now Ada"]);
  });

  test("a module that asks for a combatant's initiative roll gets the game's", async () => {
    const feat = await run(
      gm,
      `return game.system.api.rolls.XrpgFeatRoll.for(who("Ada"), "pd", { difficulty: 5 }).formula`,
    );
    expect([feat, await run(gm, "return game.combat.combatant.getInitiativeRoll().formula")]).toEqual([
      "1d4 + 2",
      feat,
    ]);
  });

  test("the fight waits while the world plays another game, and goes on at the same turn", async () => {
    await step(gm, "nextTurn");
    const state = () =>
      run(gm, "return [game.combat.combatant.name, game.combat.toObject().system, game.time.worldTime]");
    const before = await state();
    await run(gm, `await game.settings.set("xrpg", "ruleset", "d4")`);
    await reload(gm);
    await reads(await ui.openSidebar(gm, "combat"), "Paused");
    await step(gm, "nextTurn");
    await warned(gm, /began in XRPG/);
    expect(await state()).toEqual(before);
    await run(gm, `await game.settings.set("xrpg", "ruleset", "xrpg")`);
    await reload(gm);
    await step(gm, "rollAll");
    expect(await state()).toEqual(before);
  });
});

test("in stages, a turn that goes back up the list has its events, and so has a new round", async () => {
  const { table, gm } = await seat("d4", 14, [9, 6]);
  await step(gm, "startCombat");
  await step(gm, "nextTurn");
  await run(gm, `await game.user.setFlag("xrpg", "ping", 1); ${LISTEN}`);
  const starts = ["Ada cleared", "effects turnStart", "Ada tokenTurnStart", "now Ada"];
  await step(gm, "nextTurn");
  await hears(gm, ["combatTurn 1", "effects turnEnd", "Bo tokenTurnEnd", ...starts]);
  await step(gm, "nextRound");
  const round = (event: string) => [`effects round${event}`, `Ada tokenRound${event}`, `Bo tokenRound${event}`];
  await hears(gm, [
    "combatRound 1",
    "effects turnEnd",
    "Ada tokenTurnEnd",
    ...round("End"),
    ...round("Start"),
    ...starts,
  ]);
  await step(gm, "previousTurn");
  await hears(gm, ["combatRound -1", "now Ada"]);
  await step(gm, "previousTurn");
  await hears(gm, ["combatTurn -1", "now Bo"]);
  await table.close();
}, 60_000);

test.each([
  ["xrpg", [9, 4, 6], [0, 8, 8]],
  ["corps", [9, 6, 4], [0, 0, 1, 1]],
])(
  "Hidden foes: world time in %s does not stop for a hidden foe's turn",
  async (ruleset, initiatives, expected) => {
    const { table, gm } = await seat(ruleset, 14, initiatives, true);
    const times = [];
    for (const way of ["startCombat", ...expected.slice(1).map(() => "nextTurn")]) {
      await step(gm, way);
      times.push(await run(gm, "return [game.time.worldTime, game.combat.combatant.name]"));
    }
    expect(times.map(([seconds]) => seconds)).toEqual(expected);
    expect(times.map(([, name]) => name)).toContain("Imp");
    await step(gm, "previousTurn");
    await step(gm, "delete");
    await eventually(async () =>
      expect(await run(gm, "return game.time.worldTime - Math.floor(game.system.api.now())")).toBe(0),
    );
    await table.close();
  },
  60_000,
);

test("Secret rolls: the tracker keeps a blind initiative from its roller, and a private one from other players", async () => {
  const { table, gm, player } = await seat("xrpg", 14, [null, null]);
  const other = await table.join("Player 2");
  const roll = (page: Page, mode: string) =>
    run(page, `await game.settings.set("core", "messageMode", "${mode}"); await game.combat.rollAll()`);
  await Promise.all([roll(player, "blind"), roll(other, "gm")]);
  const shown = async (page: Page) => {
    const rows = (await ui.openSidebar(page, "combat")).locator(".combatant");
    return Promise.all(["Ada", "Bo"].map(async (name) => /\d/.test(await textOf(rows.filter({ hasText: name })))));
  };
  await eventually(async () => expect(await shown(gm)).toEqual([true, true]));
  await eventually(async () => expect(await shown(other)).toEqual([false, true]));
  await reads(await ui.openSidebar(player, "combat"), /\?.*\?/);
  expect(await shown(player)).toEqual([false, false]);
  await run(gm, `await game.combat.combatants.getName("Ada").update({ initiative: 20 })`);
  await eventually(async () => expect(await shown(player)).toEqual([true, false]));
  await table.close();
}, 60_000);
