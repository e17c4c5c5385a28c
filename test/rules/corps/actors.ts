import { conform, type PlainDocument } from "../../../src/rules/core/index.ts";
import * as corps from "../../../src/rules/corps/index.ts";

export const settings = conform(corps.settingsShape);

export function item<Type extends keyof typeof corps.ITEM_SHAPES>(type: Type, id: string, system = {}) {
  return { id, name: id, type, img: "", system: conform(corps.ITEM_SHAPES[type], { key: id, ...system }) };
}

export function prepared(
  system = {},
  items: PlainDocument[] = [],
  type: keyof typeof corps.ACTOR_SHAPES = "corpsCharacter",
) {
  const actorData = { id: type, name: type, type, img: "", items, system: conform(corps.ACTOR_SHAPES[type], system) };
  return { who: { uuid: type, name: type, img: "" }, actorData, derived: corps.derivedDataOf(actorData) };
}
