import { conform, type Dice, type PlainDocument } from "../../../src/rules/core/index.ts";
import {
  ACTOR_SHAPES,
  ITEM_SHAPES,
  derivedDataOf,
  settingsShape,
  type PreparedActor,
} from "../../../src/rules/d4/index.ts";

export const settings = conform(settingsShape);

export function item<Type extends keyof typeof ITEM_SHAPES>(type: Type, system: object = {}, id: string = type) {
  return { id, name: id, img: "", type, system: conform(ITEM_SHAPES[type], system) };
}

export function prepared(data: object = {}, items: PlainDocument[] = [], world = settings): PreparedActor {
  const actorData = {
    id: "a",
    name: "Ada",
    img: "",
    type: "d4Character",
    system: conform(ACTOR_SHAPES.d4Character, data),
    items,
  };
  return { who: { uuid: "a", name: "Ada", img: "" }, actorData, derived: derivedDataOf(actorData, world) };
}

/** Each throw's dice come to the given sum, to which the pool's modifier is added. */
export const summing = (sums: Record<string, number>): Dice => ({ roll: ({ add }, id) => (sums[id] ?? 0) + add });

export const change = (path: string, delta: number) => ({ target: "a", path, delta });
