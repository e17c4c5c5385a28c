import type { ActionLimits } from "../clock.ts";
import type { Figure } from "../fighter.ts";
import { attackModesOf, type Ammunition, type AttackMode } from "./attack-modes.ts";
import type { Rules, Tactics } from "./options.ts";

/** What all the copies of one actor share, from fight to fight. Its figure and ammunition are those at the start. */
export interface PreparedActor {
  figure: Figure;
  ammunition: Ammunition[];
  tactics: Tactics;
  limits: ActionLimits;
  modes: AttackMode[];
}

export function prepareActor(figure: Figure, tactics: Tactics, rules: Rules): PreparedActor {
  const limits = { shortest: rules.shortestAction, longest: rules.longestAction };
  return { figure, tactics, limits, ...attackModesOf(figure, tactics, limits) };
}
