import { switchKey, type PlainDocument } from "../../../rules/core/index.ts";
import { inUse, isRanged, itemsOf, type ActorData, type Weapon } from "../../../rules/d4/index.ts";
import { bareHands } from "../cards/attack.ts";

/** The roll that carries out an action. */
export interface ActionCheck {
  card: string;
  ref: string;
  choices?: object;
}

/** D-ACTION: by the action's key. */
const CHECKS = new Map<string, ActionCheck>([
  ["climb-1-4-speed", { card: "d4Test", ref: "climb" }],
  ["climb-1-2-speed", { card: "d4Test", ref: "climb", choices: { flipped: [switchKey("actor-bonus", "fastClimb")] } }],
  ["move-a-heavy-object", { card: "d4Test", ref: "lift" }],
  ["stabilize-a-dying-entity", { card: "d4Test", ref: "stabilise" }],
  ["cast-a-spell", { card: "d4Chance", ref: "spellFailure" }],
]);

export function checkFor(key: string): ActionCheck | undefined {
  return CHECKS.get(key);
}

/** The weapons that could make an attack, or nothing if the action is not one. */
export function weaponsFor(key: string, actorData: ActorData): PlainDocument<Weapon>[] | undefined {
  if (key === "attack-unarmed") return [bareHands()];
  if (key !== "attack-melee" && key !== "attack-ranged") return undefined;
  return inUse(itemsOf(actorData, "d4Weapon")).filter(({ system }) => isRanged(system) === (key === "attack-ranged"));
}
