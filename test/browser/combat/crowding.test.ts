import { expect, test } from "@jest/globals";
import * as ui from "../../support/interface.ts";
import { quickRoll, rollDialog, textOf } from "../../support/play.ts";
import { eventually, loadDice, openTable } from "../../support/table.ts";
import { combatOf, fromPack, hero, sceneWith, tokenOf } from "../../support/world.ts";

test("X-DEFEND: a defence that overlaps another is harder", async () => {
  const actors = ["Ada", "Bo", "Cow"].map((name) => hero(name, { items: [fromPack("xrpg-weapons", "long-sword")] }));
  const scene = sceneWith([tokenOf(actors[0], 0, 1), tokenOf(actors[1], 2, 2), tokenOf(actors[2], 1, 2)]);
  const combat = combatOf(scene);
  [7, 7, 3].forEach((initiative, index) => (combat.combatants[index].initiative = initiative));
  const table = await openTable({ generation: 14, world: { actors, scenes: [scene], combats: [combat] } });
  const gm = await table.join("Gamemaster");
  await gm.evaluate("game.combat.startCombat().then(() => {})");
  await ui.target(gm, "Cow");
  const sword = async (name) => (await ui.openSheet(gm, name)).getByRole("button", { name: "Long Sword" });
  async function reasons(name) {
    await (await sword(name)).click();
    await rollDialog(gm).getByRole("button", { name: "Roll", exact: true }).waitFor();
    const text = await textOf(rollDialog(gm));
    await ui.closeWindows(gm);
    return text.match(/Several defences ?−\d/g) ?? [];
  }

  expect(await reasons("Ada")).toEqual([]);
  await loadDice(gm, 0, 0, 0, 1);
  const first = await quickRoll(gm, await sword("Ada"));
  await first.getByText(/^Takes/).waitFor();
  await eventually(() => expect(table.snapshot().messages.at(-1).system.stage).toBe("paid"));
  await ui.closeWindows(gm);
  expect(await reasons("Bo")).toEqual(["Several defences −3"]);
  await gm.evaluate("game.combat.previousTurn().then(() => {})");
  expect(await reasons("Bo")).toEqual([]);
  await table.close();
}, 120_000);
