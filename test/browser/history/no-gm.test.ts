import { expect, test } from "@jest/globals";
import { playOf } from "../../support/history.ts";
import { press, rollDialog, type } from "../../support/play.ts";
import { eventually } from "../../support/table.ts";
import { fromPack } from "../../support/world.ts";
import { aimAt, loadHit, reads, run, seat, warned, worldOf } from "../faults/seats.ts";
import { FIRST_ITEM, gameOf, is, roll } from "./support.ts";

test("No GM: rolls are posted and can be amended, and their costs land in order when a GM joins", async () => {
  const game = gameOf("xrpg");
  const world = worldOf(game);
  world.actors[0].items[0] = fromPack("xrpg-weapons", "handgun-9mm", { system: { capacity: 6, spent: 4 } });
  world.settings["xrpg.autoApply"] = true;
  const at = await seat(game, { world });
  const stages = () => at.table.snapshot().messages.map(({ system }) => system.stage);
  await aimAt(at.player, "Papa");
  await loadHit(at.player, game);
  const cards = [];
  for (let shot = 0; shot < 3; shot++) cards.push(await roll(at.player, "attack", "Ada", FIRST_ITEM("Ada")));
  await reads(cards[0], /lands when a GM joins/);
  await press(cards[0], "Apply");
  await warned(at.player, /No GM is online/);
  await press(cards[0], "Amend");
  await type(rollDialog(at.player).locator('[name^="choices.extra."]').first(), "1");
  await reads(cards[0], "amended");
  await run(at.player, `await who("Ada").modifyTokenAttribute("health.pi", -1, true)`);
  await is(at.player, `[who("Ada").system.health.pi.value, who("Ada").items.contents[0].system.spent]`, [4, 4]);

  await at.table.join("Gamemaster", { canvas: "off" });
  await eventually(() => expect(stages()).toEqual(["paid", "paid", "refused"]));
  await is(at.player, `who("Ada").items.contents[0].system.spent`, 6);
  expect(Object.values(playOf(at.table.snapshot().messages[0]).choices.extra)).toContain(1);
  await at.table.close();
});
