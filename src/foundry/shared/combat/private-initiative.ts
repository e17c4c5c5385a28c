import { valueAt } from "../../../rules/core/index.ts";
import type { RollMode } from "../adapter/compat.ts";
import { SYSTEM_ID } from "../adapter/system.ts";
import { knowsCombatant, standingOf, turnOrder } from "./fight.ts";

const FLAG = `flags.${SYSTEM_ID}.rolled`;

/** How a combatant's initiative was rolled, and how much time it had used by then. */
interface Rolled {
  mode: RollMode;
  initiative: number;
  time: number;
}

/** The part of a combatant's update that says who may see its initiative. */
export function privateRoll(rolled: Rolled): object {
  return { [FLAG]: rolled.mode === "public" ? null : rolled };
}

/** A roll stays private until another number takes its place. */
function unseenRoll(combatant: Combatant.Implementation): Rolled | undefined {
  const rolled = valueAt(combatant, FLAG) as Rolled | null | undefined;
  if (game.user.isGM || rolled?.initiative !== combatant.initiative) return undefined;
  return rolled.mode !== "blind" && combatant.isOwner ? undefined : rolled;
}

export function knowsInitiative(combatant: Combatant.Implementation): boolean {
  return knowsCombatant(combatant) && !unseenRoll(combatant);
}

/** On a clock, the time of a fighter's first turn tells their initiative. */
export function knowsTurns(combatant: Combatant.Implementation): boolean {
  const isTelling = "total" in turnOrder() && unseenRoll(combatant)?.time === standingOf(combatant).system.time;
  return knowsCombatant(combatant) && !isTelling;
}
