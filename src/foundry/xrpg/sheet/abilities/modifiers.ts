import { Refusal } from "../../../../rules/core/index.ts";
import { withModifier, type Modifiable, type ModifierData } from "../../../../rules/xrpg/index.ts";
import { replacement } from "../../../shared/adapter/compat.ts";
import { storedDocument, type ActorOrItem } from "../../../shared/documents/stored.ts";

export function writeModifiers(host: ActorOrItem, modifiers: Modifiable["modifiers"]): Promise<unknown> {
  return host.update(replacement("system.modifiers", modifiers));
}

/** Stores a copy of a modifier within an ability, a weapon or armour. */
export function attachModifier(host: Item.Implementation, dropped: Item.Implementation): Promise<unknown> {
  if (dropped.type !== "xrpgModifier") {
    throw new Refusal("XRPG.Drop.notForItem", { name: dropped.name, item: host.name });
  }
  return writeModifiers(host, withModifier(storedDocument(host), storedDocument<ModifierData>(dropped)));
}
