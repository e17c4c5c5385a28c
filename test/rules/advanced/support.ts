import * as advanced from "../../../src/rules/advanced/index.ts";
import { conform, type PlainDocument } from "../../../src/rules/core/index.ts";

export const on = conform(advanced.settingsShape);
export const without = (option: string) => conform(advanced.settingsShape, { options: { [option]: false } });

const plainDocument = <System>(id: string, type: string, system: System) => ({ id, name: id, img: "", type, system });
export const weapon = (data = {}, id = "w") =>
  plainDocument(id, "advancedWeapon", conform(advanced.ITEM_SHAPES.advancedWeapon, data));
export const skill = (data = {}) =>
  plainDocument("s", "advancedSkill", conform(advanced.ITEM_SHAPES.advancedSkill, data));

/** Someone in the first turn of a fight. */
export function fighter(data = {}, settings = on, items: PlainDocument[] = []): advanced.PreparedActor {
  const actorData = {
    ...plainDocument("Tam", "advancedCharacter", conform(advanced.ACTOR_SHAPES.advancedCharacter, data)),
    items,
  };
  const fight = { ...conform(advanced.tallyShape), uuid: "fighter", turn: 1, cause: "c" };
  return {
    who: { uuid: "tam", name: "Tam", img: "" },
    actorData,
    derived: advanced.derivedDataOf(actorData, settings),
    fight,
  };
}

/** Dice that show the given faces, by the id of the throw. */
export const showing = (faces: Record<string, number>) => ({
  roll: (pool: { add: number }, id: string) => (faces[id] ?? 1) + pool.add,
});

export const byPath = (changes: { path: string; delta?: number }[]) =>
  Object.fromEntries(changes.map(({ path, delta }) => [path, delta]));
export const plain = { flipped: [], extra: {}, shifts: {}, defences: {} };
