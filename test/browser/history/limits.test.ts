import { expect, test } from "@jest/globals";
import { revisionsIn } from "../../support/history.ts";
import * as ui from "../../support/interface.ts";
import { press, sameCard } from "../../support/play.ts";
import { control, reads, reload, run, warned } from "../faults/seats.ts";
import { is, tableOf, undo } from "./support.ts";

test("the history is bounded: an old step says that it is too old, and a newer one is still reworked rightly", async () => {
  const at = await tableOf(
    "xrpg",
    ({ actors: [, bo] }) => (bo.system.conditions = { spell: { kind: "modifier", left: 1000 } }),
  );
  const tick = (times: number) =>
    run(
      at.gm,
      `for (let tick = 0; tick < ${times}; tick++) {
        await game.time.advance(1);
        await who("Cy").modifyTokenAttribute("health.pi", 0, true);
      }`,
    );
  const old = await at.strike("Papa");
  await press(old, "Apply", "Applied");
  const stale = await control(old, "undo").elementHandle();
  const wounded = await run(at.gm, `return who("Papa").system.health.pi.value`);
  await tick(470);
  const recent = await at.strike("Papa");
  await press(recent, "Apply", "Applied");
  await tick(50);
  expect(revisionsIn(at.table.snapshot()).length).toBeLessThanOrEqual(500);

  await stale.dispatchEvent("click");
  await warned(at.player, /too long ago/);
  await reload(at.gm);
  await ui.openSidebar(at.gm, "chat");
  await reads(await sameCard(at.gm, old), "Too old to undo");
  await undo(await sameCard(at.gm, recent));
  await is(at.player, `[who("Papa").system.health.pi.value, who("Bo").system.conditions.spell.left]`, [wounded, 480]);
  await at.table.close();
}, 180_000);
