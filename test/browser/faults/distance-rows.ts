import { expect } from "@jest/globals";
import type { Game } from "../../support/games.ts";
import { cardFrom, textOf, type } from "../../support/play.ts";
import { aimAt, entry, run, warned, type Row, type Seats } from "./seats.ts";

/**
 * A gun, and what its card `shows` at 30 m and not at 10. The D4 pistol is past its limit there, so the penalty is
 * that for hearing.
 */
const SHOTS = {
  xrpg: { gun: ["xrpg-weapons", "handgun-9mm"], system: { range: 8, capacity: 99 }, shows: "Distance −2" },
  corps: { gun: ["corps-equipment", "pistol"], system: { range: 29 }, shows: "Range +2" },
  singe: { gun: ["singe-weapons", "rifle"], system: { range: 29 }, shows: "Out of range" },
  d4: { gun: ["d4-equipment", "pistol"], system: { range: 2.9 }, shows: "Distance −5", roll: ["d4Test", "sound"] },
  advanced: { gun: ["advanced-weapons", "rifle"], system: { range: 98 }, shows: "Range +2" },
};

/** Square, hex and gridless maps, each with the metres in one of its spaces. */
const GRIDS = [
  [{ type: 1, distance: 1, units: "m" }, 1],
  [{ type: 1, distance: 5, units: "ft" }, 1.524],
  [{ type: 2, distance: 1, units: "Yards" }, 0.9144],
  [{ type: 4, distance: 2, units: "metres" }, 2],
  [{ type: 0, distance: 10, units: "ft." }, 3.048],
] as const;

export function distanceRows(at: Seats, test: Row, game: Game) {
  const shot = SHOTS[game.ruleset];

  test("Distance: 30 m is the same on square, hex and gridless maps in m, ft or yd, and an unknown unit asks", async () => {
    const { gm } = at;
    const gun = entry(shot.gun, { system: shot.system });
    const [grid, x] = await run(
      gm,
      `await who("Bo").createEmbeddedDocuments("Item", [${JSON.stringify(gun)}], { keepId: true });
      return [canvas.scene.toObject().grid, who("Mama").token.x]`,
    );
    const layOut = (data: object, pixels: number) =>
      run(
        gm,
        `await canvas.scene.update({ grid: ${JSON.stringify(data)} }); await who("Mama").token.update({ x: ${pixels} })`,
      );
    const roll = ([card, ref] = shot.roll ?? [game.attack, gun._id]) =>
      run(
        gm,
        `void game.system.api.roll("${card}", who("Bo"), "${ref}", { dialog: false }).catch((refusal) => ui.notifications.warn(game.i18n.localize(refusal.key)))`,
      );
    const shown = async (act = () => roll()) => textOf(await cardFrom(gm, act));
    await aimAt(gm, "Mama");
    try {
      await layOut(GRIDS[0][0], 1000);
      expect(await shown()).not.toContain(shot.shows);
      for (const [data, metres] of GRIDS) {
        await layOut(data, Math.round(3000 / metres));
        expect([data, await shown()]).toEqual([data, expect.stringContaining(shot.shows)]);
        if (!shot.roll) continue;
        await roll([game.attack, gun._id]);
        await warned(gm, /too far/);
        await run(gm, `document.querySelector("#notifications li").remove()`);
      }

      await layOut({ type: 1, distance: 1, units: "paces" }, 1000);
      const asked = async () => {
        await roll();
        await type(gm.getByLabel("Distance (m)"), "30");
      };
      expect(await shown(asked)).toContain(shot.shows);
    } finally {
      await layOut(grid, x);
      await run(gm, `await who("Bo").items.get("${gun._id}").delete()`);
    }
  });
}
