import { memoize } from "../../core/simulation/index.ts";
import type { ActionLimits } from "../clock.ts";
import type { Figure } from "../fighter.ts";
import { attackModesOf, type Ammunition, type AttackMode } from "./attack-modes.ts";
import { bestFirst } from "./blows.ts";
import type { Rules, Tactics } from "./options.ts";

/** What all the copies of one actor share, from fight to fight. Its figure and ammunition are those at the start. */
export interface PreparedActor {
  figure: Figure;
  ammunition: Ammunition[];
  tactics: Tactics;
  limits: ActionLimits;
  /** Best first, as both are at the start. `metres` is null at close quarters. */
  modesAgainst(foe: PreparedActor): (metres: number | null) => AttackMode[];
}

export function prepareActor(figure: Figure, tactics: Tactics, rules: Rules): PreparedActor {
  const limits = { shortest: rules.shortestAction, longest: rules.longestAction };
  const { modes, ammunition } = attackModesOf(figure, tactics, limits);
  const modesAgainst = memoize((foe: PreparedActor) =>
    memoize((metres: number | null) => bestFirst(modes, metres, figure, foe.figure)),
  );
  return { figure, ammunition, tactics, limits, modesAgainst };
}
