import type { ActionLimits } from "../clock.ts";
import type { PreparedActor } from "../fighter.ts";
import { attackModesOf, type Ammunition, type AttackMode } from "./attack-modes.ts";
import type { Rules, Tactics } from "./options.ts";

/** What all the copies of one actor share, from fight to fight. Its state and ammunition are those at the start. */
export interface SimulatedActor {
  prepared: PreparedActor;
  ammunition: Ammunition[];
  tactics: Tactics;
  limits: ActionLimits;
  modes: AttackMode[];
}

export function prepareActor(prepared: PreparedActor, tactics: Tactics, rules: Rules): SimulatedActor {
  const limits = { shortest: rules.shortestAction, longest: rules.longestAction };
  return { prepared, tactics, limits, ...attackModesOf(prepared, tactics, limits) };
}
