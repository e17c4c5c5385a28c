import { expect, test } from "@jest/globals";
import { fights, xrpg } from "../../src/rules/index.ts";
import { total } from "../../src/rules/core/index.ts";
import { loadPack } from "../../tools/packs/index.ts";
import { actorOf } from "../support/fights.ts";

test("X-WEAPON: every ready character is strong enough to load each weapon that they carry", () => {
  const bows = ["xrpg-archetypes", "xrpg-starter-cast"]
    .flatMap((pack) => loadPack(pack))
    .flatMap((actor) => {
      const power = total(xrpg.derivedDataOf(actorOf(fights.xrpg, actor).actor).stats.pp);
      return actor.items.flatMap(({ name, system: { pull } }) =>
        pull ? [{ owner: actor.name, name, pull, power }] : [],
      );
    });
  expect(bows).not.toEqual([]);
  expect(bows.filter(({ pull, power }) => power < pull)).toEqual([]);
});
