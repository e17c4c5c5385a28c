import { conform, Refusal, shapeAt, type PlainDocument, type Shape } from "../../../rules/core/index.ts";
import { withField } from "../../../rules/core/ledger-edits.ts";
import { rulesetOf } from "../rulesets/ruleset.ts";
import type { ItemModel } from "./models/item-model.ts";

export function itemModelOf(type: string): typeof ItemModel {
  const model = rulesetOf(type)?.items[type];
  if (!model) throw new Refusal("XRPG.Change.foreign", { name: type });
  return model;
}

/** The shape at a path within an actor's or item's system data. */
export function fieldShape({ type }: PlainDocument, path: string): Shape {
  const shape = shapeAt((rulesetOf(type)?.actors[type] ?? itemModelOf(type)).shape, path);
  if (!shape) throw new Refusal("XRPG.Change.noField", { field: path });
  return shape;
}

/** Sets a field, or refuses a value that could not be stored. */
export function withChecked<Owner extends PlainDocument>(
  owner: Owner,
  path: string,
  value: unknown,
  label: string,
): Owner {
  return withField(owner, path, conform(fieldShape(owner, path), value, label));
}
