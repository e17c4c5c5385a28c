import { expect, test } from "@jest/globals";
import { revisionsIn } from "../../support/history.ts";
import * as ui from "../../support/interface.ts";
import { GAMES } from "../../support/games.ts";
import { press, textOf } from "../../support/play.ts";
import { eventually, openTable } from "../../support/table.ts";
import { combatOf, fromPack, hero, PLAYER_1, sceneWith, tokenOf } from "../../support/world.ts";

function fightOn(scene, initiatives) {
  const combat = combatOf(scene);
  initiatives.forEach((initiative, index) => (combat.combatants[index].initiative = initiative));
  return combat;
}

test("Durations: two fights share world time, and each fighter lives by their own fight's clock", async () => {
  const spell = { kind: "modifier", left: 3 };
  const actors = ["Ada", "Bo", "Idle"].map((name) => hero(name, { system: { conditions: { spell } } }));
  const scenes = [0, 1].map((index) => ({ ...sceneWith([tokenOf(actors[index], 0, 1)]), active: !index }));
  const combats = scenes.map((scene) => fightOn(scene, [7]));
  const table = await openTable({ generation: 14, world: { actors, scenes, combats } });
  const gm = await table.join("Gamemaster");
  const state = "[game.system.api.now(), ...game.actors.map(({ system }) => system.conditions.spell?.left ?? 0)]";
  const after = async (fight, way, expected) => {
    await gm.evaluate(`game.combats.get("${combats[fight]._id}").${way}().then(() => {})`);
    await eventually(async () => expect(await gm.evaluate(state)).toEqual(expected));
  };
  await after(0, "startCombat", [1, 2, 2, 2]);
  // The second fight begins a second later.
  await after(1, "startCombat", [2, 2, 1, 1]);
  await after(0, "nextTurn", [2, 1, 1, 1]);
  await after(0, "nextTurn", [3, 0, 1, 0]);
  await after(0, "nextTurn", [4, 0, 1, 0]);
  await after(1, "nextTurn", [4, 0, 0, 0]);
  await after(1, "previousTurn", [4, 0, 1, 0]);
  await after(0, "previousTurn", [3, 0, 1, 0]);
  await after(0, "previousTurn", [2, 1, 1, 1]);
  await after(0, "previousTurn", [2, 2, 1, 1]);
  await after(1, "nextTurn", [3, 2, 0, 0]);
  await after(0, "delete", [3, 0, 0, 0]);
  await table.close();
}, 120_000);

test.each(GAMES)(
  "Hidden foes: $ruleset's tracker shows a player nothing of a hidden foe's turn",
  async ({ ruleset, hero: type, foe }) => {
    const [ada, lurker] = [hero("Ada", { type, owner: PLAYER_1 }), fromPack(...foe)];
    const [bo, cy] = ["Bo", "Cy"].map((name) => hero(name, { type, owner: PLAYER_1 }));
    const tokens = [tokenOf(ada, 0, 1), tokenOf(bo, 0, 2), tokenOf(lurker, 3, 3, { hidden: true }), tokenOf(cy, 0, 3)];
    const scene = sceneWith(tokens);
    const combats = [fightOn(scene, [8, 6, 7, 5])];
    const settings = { "xrpg.ruleset": ruleset };
    const world = { settings, actors: [ada, bo, cy, lurker], scenes: [scene], combats };
    const table = await openTable({ generation: 13, world });
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const tracker = await ui.openSidebar(player, "combat");
    const revision = () => revisionsIn(table.snapshot()).length;
    const view = async () => {
      await player.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
      return [await textOf(tracker), await tracker.locator(".combatant.active .name").allTextContents()];
    };
    const isLurking = () => gm.evaluate("game.combat.combatant.hidden");
    async function endTurn() {
      const before = revision();
      await press(tracker, "End Turn");
      await eventually(() => expect(revision()).toBeGreaterThan(before));
      await player.evaluate("game.user.setFlag('xrpg', 'ping', Math.random()).then(() => {})");
    }

    await gm.evaluate("game.combat.startCombat().then(() => {})");
    while (!(await isLurking())) await endTurn();
    // The player goes on while the GM is still busy with the lurker.
    await endTurn();
    const during = await eventually(async () => {
      const seen = await view();
      expect(seen[1]).toHaveLength(1);
      return seen;
    });
    expect(await isLurking()).toBe(true);
    while (await isLurking()) await gm.evaluate("game.combat.nextTurn().then(() => {})");
    await eventually(async () => expect(await view()).toEqual(during));
    await table.close();
  },
  120_000,
);
