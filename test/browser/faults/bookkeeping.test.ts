import { expect, test } from "@jest/globals";
import * as ui from "../../support/interface.ts";
import { cardFrom, press, textOf } from "../../support/play.ts";
import { GAMES } from "../../support/games.ts";
import { eventually, GENERATIONS, openTable } from "../../support/table.ts";
import { fromPack, hero, PLAYER_1, sceneWith, tokenOf } from "../../support/world.ts";

/** Posts a GM's card that holds these changes, and applies it. */
async function applied(gm, changes) {
  const card = await cardFrom(gm, () =>
    gm.evaluate((changes) => {
      const row = { who: { uuid: changes[0].target, name: "Patient", img: "" }, notes: [], changes };
      const facts = { title: "Care", img: "", by: "GM", summary: "", seconds: 0, rows: [row] };
      return game.system.api.rolls.ChangesRoll.of(facts, {})
        .post()
        .then(() => {});
    }, changes),
  );
  await press(card, "Apply", "Undo");
  return card;
}

test.each(GENERATIONS)(
  "a token is cured of what it inherits, a maximum moves, and items are bought together on version %i",
  async (generation) => {
    const kinds = { xrpg: "paralysed", advanced: undefined };
    const foes = GAMES.map(({ ruleset, foe }) => {
      const hex = { name: "Hex", kind: ruleset in kinds ? kinds[ruleset] : "other" };
      return fromPack(...foe, { system: { conditions: { hex } } });
    });
    const scene = sceneWith(foes.flatMap((foe, index) => [tokenOf(foe, index, 1), tokenOf(foe, index, 2)]));
    const curse = { kind: "modifier", left: 1, grants: [{ stat: "pi", value: -2 }] };
    const system = { points: { pool: 970 }, conditions: { curse }, health: { pi: { value: 3 } } };
    const ada = hero("Ada", { owner: PLAYER_1, system });
    const table = await openTable({ generation, world: { actors: [ada, ...foes], scenes: [scene] } });
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];

    const tokens = scene.tokens.map(({ _id, actorId }) => `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`);
    const [cured, others] = [0, 1].map((side) => tokens.filter((_, index) => index % 2 === side));
    const hexed = (uuids) =>
      player.evaluate((all) => all.map((uuid) => fromUuidSync(uuid).system.conditions.hex?.name ?? ""), uuids);
    const isMarked = () => gm.evaluate((uuid) => fromUuidSync(uuid).statuses.has("paralysed"), cured[0]);
    await gm.evaluate((id) => game.actors.get(id).showStatuses(), foes[0]._id);
    const cure = await applied(
      gm,
      cured.map((target) => ({ target, path: "conditions.hex", remove: {} })),
    );
    await eventually(async () => expect(await hexed(cured)).toEqual(Array(5).fill("")));
    expect(await hexed([...others, ...foes.map(({ _id }) => `Actor.${_id}`)])).toEqual(Array(10).fill("Hex"));
    await eventually(async () => expect(await isMarked()).toBe(false));
    await press(cure, "Undo", "Undone");
    await eventually(async () => expect(await hexed(cured)).toEqual(Array(5).fill("Hex")));
    await eventually(async () => expect(await isMarked()).toBe(true));
    for (const active of [false, true, false]) {
      await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("paralysed"), cured[0]);
      expect(await isMarked()).toBe(active);
    }

    // She has 3 of 5, and the curse makes 3 her most. A wound that is undone must not heal her.
    const health = () => gm.evaluate((id) => ({ ...game.actors.get(id).system.health.pi }), ada._id);
    const wound = await applied(gm, [{ target: `Actor.${ada._id}`, path: "health.pi.value", delta: -1 }]);
    await press(wound, "Undo", "Undone");
    await gm.evaluate("game.time.advance(1)");
    await eventually(async () => expect(await health()).toEqual({ value: 3, max: 5 }));

    // X-COST: she has 60 CP, and Heal costs 50.
    const heal = fromPack("xrpg-abilities", "heal");
    const write = (way, list, page = player) =>
      page.evaluate(
        async ([id, way, list]) =>
          (await game.actors.get(id)[`${way}EmbeddedDocuments`]("Item", list)).map(({ id }) => id),
        [ada._id, way, list],
      );
    expect(await write("create", [heal, heal])).toEqual([]);
    expect(await ui.lastNotification(player)).toContain("That costs 100 CP, and Ada has 60 left.");
    const skills = await write("create", [fromPack("xrpg-abilities", "stealth"), fromPack("xrpg-abilities", "locks")]);
    const raise = skills.map((_id) => ({ _id, "system.price.base": 40 }));
    expect(await write("update", raise, gm)).toEqual([]);
    expect(await write("update", raise.slice(1), gm)).toHaveLength(1);
    await table.close();
  },
  120_000,
);

test("D-LANG a secret language's warning names its skill", async () => {
  const items = [fromPack("d4-bloodlines", "human"), fromPack("d4-languages", "druidic")];
  const world = { actors: [hero("Ada", { type: "d4Character", items })], settings: { "xrpg.ruleset": "d4" } };
  const table = await openTable({ generation: 14, world });
  const sheet = await ui.openSheet(await table.join("Gamemaster"), "Ada");
  expect(await textOf(sheet)).toContain("Druidic is only for those with the skill Druidry.");
  await table.close();
}, 60_000);
