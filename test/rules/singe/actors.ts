import { conform, type PlainDocument } from "../../../src/rules/core/index.ts";
import * as singe from "../../../src/rules/singe/index.ts";

export const settings = conform(singe.settingsShape);

export function item<Type extends keyof typeof singe.ITEM_SHAPES>(type: Type, id: string, system = {}) {
  return { id, name: id, type, img: "", system: conform(singe.ITEM_SHAPES[type], { key: id, ...system }) };
}

export function prepared(
  system = {},
  items: PlainDocument[] = [],
  type: keyof typeof singe.ACTOR_SHAPES = "singeCharacter",
) {
  const actorData = { id: type, name: type, type, img: "", items, system: conform(singe.ACTOR_SHAPES[type], system) };
  return { who: { uuid: type, name: type, img: "" }, actorData, derived: singe.derivedDataOf(actorData, settings) };
}
