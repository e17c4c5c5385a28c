import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { ClassicLevel } from "classic-level";
import type { Page } from "playwright-core";
import { eventually, GENERATIONS, openTable, type Table, untilReady } from "../support/table.ts";

const systemDir = mkdtempSync(join(tmpdir(), "standin-system-"));
const manifest = {
  id: "tiny",
  title: "Tiny",
  version: "1.0.0",
  socket: true,
  primaryTokenAttribute: "health",
  esmodules: ["tiny.js"],
  styles: [{ src: "tiny.css" }],
  languages: [{ lang: "en", name: "English", path: "en.json" }],
  packs: [{ name: "kit", label: "Kit", type: "Item", path: "kit" }],
  documentTypes: { Actor: { hero: {} }, Item: { gear: {} } },
};
writeFileSync(join(systemDir, "system.json"), JSON.stringify(manifest));
writeFileSync(join(systemDir, "tiny.css"), "body { --tiny: yes }");
writeFileSync(
  join(systemDir, "en.json"),
  JSON.stringify({ TYPES: { Actor: { hero: "Hero" } }, "TYPES.Item.gear": "Gear" }),
);
copyFileSync(new URL("data-system.js", import.meta.url), join(systemDir, "tiny.js"));
beforeAll(async () => {
  const pack = new ClassicLevel(join(systemDir, "kit"));
  const anvil = {
    _id: "anvil00000000000",
    name: "Anvil",
    type: "gear",
    system: { weight: 40 },
    folder: "heavy00000000000",
  };
  await pack.put(`!items!${anvil._id}`, JSON.stringify(anvil));
  await pack.put(`!folders!${anvil.folder}`, JSON.stringify({ _id: anvil.folder, name: "Heavy", type: "Item" }));
  await pack.close();
});
afterAll(() => rmSync(systemDir, { recursive: true }));

const BEAR = "bear000000000000";
const world = {
  actors: [
    { name: "Ada", type: "hero", ownership: { default: 0, player1000000000: 3 } },
    {
      _id: BEAR,
      name: "Bear",
      type: "hero",
      items: [
        { name: "Claw", type: "gear" },
        { name: "Fur", type: "gear" },
      ],
    },
    { _id: "broken0000000000", name: "Broken", type: "hero", system: { might: "lots" } },
  ],
  scenes: [
    {
      name: "Wood",
      active: true,
      tokens: [
        { name: "One", actorId: BEAR },
        { name: "Two", actorId: BEAR, x: 200 },
      ],
    },
  ],
};

const NAMES = `const ada = game.actors.getName("Ada"), bear = game.actors.getName("Bear");
  const [one, two] = game.scenes.active.tokens.contents;
  const hero = (data) => Actor.create({ name: "New", type: "hero", ...data });`;
const run = (page: Page, body: string) => page.evaluate(`(async () => { ${NAMES} ${body} })()`);

describe.each(GENERATIONS)("the stand-in as v%i", (generation) => {
  const pick = (v13: string, v14: string) => (generation === 13 ? v13 : v14);
  let table: Table, gm: Page, player: Page;
  beforeAll(async () => {
    table = await openTable({
      generation,
      systemDir,
      world,
      routePrefix: pick("", "vtt"),
      secondOrigin: generation === 14,
    });
    gm = await table.join("Gamemaster");
    player = await table.join("Player 1");
  });
  afterAll(() => table.close());

  test("boots a system in order, with its styles and language", async () => {
    expect(
      await run(
        gm,
        `return [log, game.i18n.localize("TYPES.Item.gear"), getComputedStyle(document.body).getPropertyValue("--tiny")]`,
      ),
    ).toEqual([["init", "i18nInit", "setup", "ready"], "Gear", "yes"]);
    await eventually(async () =>
      expect(await run(gm, "return game.users.map((user) => user.active)")).toEqual([true, true, false]),
    );
  });

  test("throws for unknown members and for the other version's", async () => {
    for (const member of ["game.nope", "foundry.utils.nope", "CONFIG.Actor.nope", "CONST.NOPE", "ui.nope"]) {
      await expect(run(gm, member)).rejects.toThrow(`${member} is not in the stand-in`);
    }
    await expect(run(gm, pick("CONFIG.ChatMessage.modes", "CONST.ACTIVE_EFFECT_MODES"))).rejects.toThrow(
      "deprecated or absent",
    );
    expect(await run(gm, "return game.dice3d")).toBeUndefined();
  });

  test("cleans, migrates, merges and refuses updates", async () => {
    const result = await run(
      gm,
      `const actor = await hero({ system: { tags: ["a", "b"], skills: { swim: {} } } });
      await actor.update({ "system.strength": "12", "system.junk": 1, "system.tags": ["c"], "system.skills.swim.note": " wet ", "system.skills.ride.rank": 2 });
      return [actor.toObject().system, await actor.update({ "system.might": 9 }), await actor.update({ name: "Nobody" })]`,
    );
    const skills = { swim: { rank: 1, note: "wet" }, ride: { rank: 2, note: "" } };
    expect(result).toEqual([{ health: { value: 10 }, might: 9, tags: ["c"], skills }, undefined, undefined]);
    table.expectError(/system.might: must be a finite number/);
    const invalid = `return [await ada.update({ "system.might": "x" }), ada.system.might]`;
    expect(await run(gm, invalid)).toEqual([undefined, 2]);
  });

  test("deletes and replaces with its own version's operators", async () => {
    const result = await run(
      gm,
      `const actor = await hero({ system: { skills: { swim: {}, ride: {} } } }), seen = [];
      for (const change of ${pick(`[{ "system.skills.-=swim": null }, { "system.==skills": { fly: {} } }]`, `[{ "system.skills.swim": _del }, { "system.skills": _replace({ fly: {} }) }]`)}) {
        await actor.update(change);
        seen.push(Object.keys(actor.system.skills));
      }
      await actor.setFlag("tiny", "a", { b: 1, c: 2 });
      await actor.unsetFlag("tiny", "a.b");
      return [seen, actor.flags]`,
    );
    expect(result).toEqual([[["ride"], ["fly"]], { tiny: { a: { c: 2 } } }]);
    await expect(run(gm, `await ada.update(${pick(`{ "flags.x": _del }`, `{ "flags.-=x": null }`)})`)).rejects.toThrow(
      pick("_del is not defined", "deprecated"),
    );
  });

  test("enforces ownership", async () => {
    await run(gm, `await ChatMessage.create({ content: "Mine" })`);
    const writes = table.writeCount();
    for (const write of [
      `hero()`,
      `bear.update({ name: "Pet" })`,
      `one.actor.items.contents[0].delete()`,
      `game.settings.set("tiny", "mood", "x")`,
      `game.messages.contents[0].delete()`,
      `ada.update({ "ownership.default": 3 })`,
    ]) {
      await expect(run(player, `await ${write}`)).rejects.toThrow("lacks permission");
    }
    expect(table.writeCount()).toBe(writes);
    await run(
      player,
      `await ada.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear", system: { weight: 3 } }])`,
    );
    await eventually(async () => expect(await run(gm, "return ada.system.load")).toBe(3));
  });

  test("keeps an unlinked token's changes in its delta, for all and after a reload", async () => {
    await run(
      gm,
      `await one.actor.modifyTokenAttribute("health", -4, true);
      await one.actor.items.getName("Claw").update({ "system.weight": 5 });
      await one.actor.items.getName("Fur").delete();
      await one.actor.toggleStatusEffect("dead");
      await bear.update({ "system.might": 3 });`,
    );
    const read = () =>
      run(
        player,
        `return [one.actor, two.actor, bear].map(({ system, statuses }) => [system.health.value, system.health.max, system.load, ...statuses])`,
      );
    const expected = [
      [6, 15, 5, "dead"],
      [10, 15, 2],
      [10, 15, 2],
    ];
    await eventually(async () => expect(await read()).toEqual(expected));
    await player.reload();
    await untilReady(player);
    expect(await read()).toEqual(expected);
    expect(await run(gm, `const claw = one.actor.items.getName("Claw"); return fromUuidSync(claw.uuid) === claw`)).toBe(
      true,
    );
  });

  test("applies an item's v13-shaped effect once, and validates only the edited item", async () => {
    expect(
      await run(
        gm,
        `const effects = [{ name: "Strong", changes: [{ key: "system.might", mode: 2, value: "3" }] }];
      const actor = await hero({ items: Array.from({ length: 50 }, (_, i) => ({ name: "Ring", type: "gear", effects: i ? [] : effects })) });
      globalThis.validations = 0;
      await actor.items.contents[7].update({ "system.weight": 2 });
      return [actor.system.health.max, actor._source.system.might, actor.system.load, validations]`,
      ),
    ).toEqual([25, 2, 51, 1]);
  });

  test("leaves an invalid document out until it is repaired", async () => {
    expect(
      await run(
        gm,
        `const [id] = game.actors.invalidDocumentIds;
      await game.actors.getInvalid(id).update({ "system.might": 1 });
      return [game.actors.get(id).name, game.actors.invalidDocumentIds.size]`,
      ),
    ).toEqual(["Broken", 0]);
  });

  test("indexes a pack, imports from it and refuses to change it", async () => {
    const uuid = "Compendium.tiny.kit.Item.anvil00000000000";
    expect(
      await run(
        gm,
        `const pack = game.packs.get("tiny.kit"), [entry] = await pack.getIndex({ fields: ["system.weight"] });
      const item = await game.items.importFromCompendium(pack, entry._id);
      return [entry.system.weight, (await fromUuid(entry.uuid)).folder.name, item._stats.compendiumSource, item.inCompendium]`,
      ),
    ).toEqual([40, "Heavy", uuid, false]);
    await expect(run(gm, `await (await fromUuid("${uuid}")).update({ name: "Mine" })`)).rejects.toThrow(
      "locked compendium",
    );
  });

  test("relays settings and socket events, never to the sender", async () => {
    await run(gm, `game.socket.emit("system.tiny", "hello"); await game.settings.set("tiny", "mood", "grim")`);
    await eventually(async () =>
      expect(await run(player, "return log.slice(4)")).toEqual(["hello from Gamemaster", "grim"]),
    );
    expect(await run(gm, "return log.slice(4)")).toEqual(["grim"]);
  });

  test("hides a blind roll from its author", async () => {
    const roll = `const message = await new Roll("2d6").toMessage({}, ${pick(`{ rollMode: "blindroll" }`, `{ messageMode: "blind" }`)});`;
    expect(
      await run(player, `${roll} return [message.rolls[0] instanceof Roll, message.visible, message.isContentVisible]`),
    ).toEqual([true, true, false]);
  });

  test("runs a combat, and keeps the turn when the order changes", async () => {
    expect(
      await run(
        gm,
        `await two.actor.update({ "system.might": 8 });
      for (const token of [one, two]) await token.toggleCombatant();
      const { combat } = game, seen = [], note = () => seen.push([combat.round, combat.turn, combat.combatant.name]);
      await combat.rollAll();
      await combat.startCombat(); note();
      await combat.setInitiative(one.combatant.id, 20); note();
      await combat.nextTurn(); note();
      return seen`,
      ),
    ).toEqual([
      [1, 0, "Two"],
      [1, 1, "Two"],
      [2, 0, "One"],
    ]);
  });

  test("has turn events for skipped turns, and none on the way back", async () => {
    expect(
      await run(
        gm,
        `const { combat } = game, events = [];
      for (const token of [one, two])
        token.regions.add({ _triggerEvent: (name, { skipped }) => events.push([token.name, name, skipped].join(" ")) });
      for (const way of ["nextRound", "previousTurn"]) {
        const done = new Promise((next) => Hooks.once("combatTurnChange", next));
        await Promise.all([combat[way](), done]);
      }
      return events.filter((event) => event.includes("Turn"))`,
      ),
    ).toEqual([
      "One tokenTurnEnd false",
      "Two tokenTurnStart true",
      "Two tokenTurnEnd true",
      "One tokenTurnStart false",
    ]);
  });

  test("deletes the combatants of deleted tokens, for everyone", async () => {
    await run(gm, `await one.parent.deleteEmbeddedDocuments("Token", [one.id, two.id])`);
    await eventually(async () => expect(await run(player, "return game.combat.combatants.size")).toBe(0));
  });
});
