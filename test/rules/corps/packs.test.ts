import { expect, test } from "@jest/globals";
import { problemsOf } from "../../../src/rules/corps/builder.ts";
import type { ActorData } from "../../../src/rules/corps/index.ts";
import { loadPack } from "../../../tools/packs/index.ts";
import { settings } from "./actors.ts";

test("the packs hold all that the rules name", () => {
  const packs = ["campaigns", "skills", "traits", "powers", "equipment", "rules"];
  expect(packs.map((name) => loadPack(`corps-${name}`).length)).toEqual([4, 17, 30, 22, 13, 3]);
});

test("every ready character and foe is legal", () => {
  const documents = [...loadPack("corps-characters"), ...loadPack("corps-foes")];
  const beings = documents.map((document) => document as unknown as ActorData);
  const withIds = beings.map((actorData) => ({
    ...actorData,
    items: actorData.items.map((item) => ({ ...item, id: item.name })),
  }));
  expect(withIds.map((actorData) => problemsOf(actorData, settings))).toEqual(Array(7).fill([]));
});
