import { beforeAll, expect, test } from "@jest/globals";
import { execFileSync } from "node:child_process";
import { packed } from "../../../src/rules/core/packed.ts";
import { folderWith } from "../../cli/support.ts";
import { eventually, GENERATIONS, openTable, untilReady } from "../../support/table.ts";
import { hero, PLAYER_1, sceneWith, tokenOf } from "../../support/world.ts";

const systemDir = folderWith();
const id = (name: string) => name.padEnd(16, "0");
const notice = (page, text: string) => page.locator("#notifications .notification", { hasText: text });

function gear(name: string, system: object) {
  return { _id: id(name), name, type: "xrpgGear", system: { schemaVersion: 1, quantity: 3, ...system } };
}

/** A world in the made-up format 1 that `later-steps.ts` starts from. */
function oldWorld() {
  const system = { schemaVersion: 1, story: "Old" };
  const ada = hero("Ada", { owner: PLAYER_1, system, items: [gear("Rope", { grams: 2000 })] });
  const items = [gear("Bone", { grams: 100 }), gear("Junk", { grams: "corrupt" }), gear("Hide", { grams: 300 })];
  const wolf = hero("Wolf", { type: "xrpgCreature", owner: PLAYER_1, system, items });
  const delta = { system: { story: "Lame", health: { pi: { value: 2 } } }, items: [gear("Bone", { grams: 50 })] };
  const tokens = [delta, delta, {}].map((own, row) =>
    tokenOf(wolf, 1, row, { actorLink: false, delta: own, flags: {} }),
  );
  const facts = { title: "Rest", img: ada.img, by: "GM", summary: "", seconds: 0, rows: [] };
  const card = { schemaVersion: 1, phase: "undone", play: packed({ facts, choices: {}, throws: [] }) };
  return {
    actors: [ada, wolf],
    items: [gear("Odd", { grams: "heavy" }), gear("Lamp", { grams: 500 })],
    scenes: [sceneWith(tokens)],
    messages: [{ type: "changes", author: "gamemaster000000", system: card }],
  };
}

beforeAll(() => {
  execFileSync(process.execPath, ["--import", "tsx", "test/browser/migration/build-later-release.ts", systemDir]);
}, 120_000);

test.each(GENERATIONS)(
  "Migration loss, Partial update: a later release upgrades a world on version %i",
  async (generation) => {
    const world = oldWorld();
    const table = await openTable({ generation, systemDir, world });
    table.expectError(/Cannot convert this xrpgGear/);

    // Edits made before any GM joins must outlive the steps.
    const player = await table.join("Player 1");
    await player.evaluate(async () => {
      await game.actors.getName("Ada").update({ "system.notes": "Edited" });
      const [first, , third] = game.scenes.contents[0].tokens.contents;
      await first.actor.update({ "system.revealed": true });
      await third.actor.update({ "system.notes": "New" });
      await game.actors.getName("Wolf").items.getName("Junk").update({ "system.quantity": 9 });
    });
    await notice(player, "Nothing was changed").waitFor();
    expect(table.snapshot().actors[0].items[0].system).toEqual(world.actors[0].items[0].system);
    await player.close();

    const gm = await table.join("Gamemaster");
    expect(await notice(gm, "could not be brought").innerText()).toMatch(
      /date: 2\..*Wolf › Junk: Its data could not be converted.*Odd: Foundry could not load/s,
    );
    const saved = table.snapshot();
    const [ada, wolf] = saved.actors;
    expect(
      [ada, wolf, ...ada.items, ...wolf.items, ...saved.items, ...saved.messages].map((one) => one.system),
    ).toEqual([
      expect.objectContaining({ schemaVersion: 3, notes: "Edited" }),
      expect.objectContaining({ schemaVersion: 3, notes: "Old!" }),
      expect.objectContaining({ schemaVersion: 3, weight: 2, quantity: 3 }),
      expect.objectContaining({ schemaVersion: 3, weight: 0.1 }),
      world.actors[1].items[1].system,
      expect.objectContaining({ schemaVersion: 3, weight: 0.3 }),
      world.items[0].system,
      expect.objectContaining({ schemaVersion: 3, weight: 0.5 }),
      expect.objectContaining({ schemaVersion: 3, stage: "undone" }),
    ]);
    expect(wolf.system).not.toHaveProperty("story");
    const deltas = saved.scenes[0].tokens.map(({ delta }) => delta);
    const lame = { notes: "Lame!", health: { pi: { value: 2 } } };
    expect(deltas.map(({ system }) => system)).toEqual([{ ...lame, revealed: true }, lame, { notes: "New" }]);
    expect(deltas[1].items).toMatchObject([{ name: "Bone", system: { schemaVersion: 3, weight: 0.05 } }]);

    await gm.reload();
    await untilReady(gm);
    await notice(gm, "could not be brought").waitFor();
    expect({ ...table.snapshot(), settings: {} }).toEqual({ ...saved, settings: {} });
    expect(await gm.evaluate("game.scenes.contents[0].tokens.map(({ actor }) => actor.system.notes)")).toEqual([
      "Lame!",
      "Lame!",
      "New",
    ]);
    await gm.evaluate(() => game.items.getName("Lamp").update({ "system.quantity": 4 }).then(Boolean));
    expect(table.snapshot().items[1].system).toEqual({ ...saved.items[1].system, quantity: 4 });

    // The stand-in has no writable packs, so these are mocks around real items.
    await gm.evaluate(
      async ([source, scene]) => {
        globalThis.written = [];
        for (const [title, packageType, locked] of [
          ["locked", "world", true],
          ["module", "module", false],
          ["open", "world", false],
        ]) {
          const item = new Item.implementation(source);
          item.update = async (data) => written.push([title, data["==system"] ?? data.system.value]);
          const pack = Object.assign([], { title, locked, documentName: "Item", metadata: { packageType } });
          pack.invalidDocumentIds = new Set();
          pack.getIndex = async () => ({ contents: [source] });
          pack.getDocuments = async () => pack.push(item);
          game.packs.set(title, pack);
        }
        await Scene.create({ ...scene, name: "Imported", active: false });
      },
      [gear("Tent", { grams: 4000 }), world.scenes[0]],
    );
    await eventually(async () =>
      expect(await gm.evaluate("written")).toMatchObject([["open", { schemaVersion: 3, weight: 4 }]]),
    );
    expect(table.snapshot().scenes[1].tokens[1].delta.system).toEqual(lame);
    await table.close();
  },
  120_000,
);

test("a world from a newer format is left untouched, and says so", async () => {
  const actors = [hero("Ada", { system: { schemaVersion: 99, unheardOf: 1 } })];
  const settings = { "xrpg.dataFormat": { format: 99, unfinished: false } };
  const table = await openTable({ generation: 14, world: { actors, settings } });
  const gm = await table.join("Gamemaster");
  await notice(gm, "saved by a newer version of XRPG, and is left as it is").waitFor();
  await gm.evaluate(() => game.actors.getName("Ada").update({ "system.notes": "Edited" }));
  await notice(gm, "Nothing was changed").waitFor();
  expect(table.writeCount()).toBe(0);
  await table.close();
});
