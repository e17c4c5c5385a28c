import { actionsInTurn, planOf, type Plan, type Tally } from "../../../rules/advanced/play.ts";
import { flag, group, number, text } from "../../../rules/core/index.ts";
import type { Fighter } from "../../shared/combat/turn-order.ts";
import { BeingModel } from "../models.ts";

export type Fields = { advanced: Tally };

/** An actor of another game has one action, so that it still gets a turn. */
export function planFor({ actor, system }: Fighter<Fields>, turn: number): Plan {
  const model = actor?.system;
  return planOf(model instanceof BeingModel ? actionsInTurn(model.profile.rate, turn) : 1, system.advanced.plan);
}

export const placeShape = group({ combat: text(), id: text(), phase: number(0), waits: flag() });
