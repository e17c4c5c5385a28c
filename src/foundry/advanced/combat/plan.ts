import { actionsInTurn, planOf, type PhasePlan, type Tally } from "../../../rules/advanced/index.ts";
import { flag, group, number, text } from "../../../rules/core/index.ts";
import type { CombatantView } from "../../shared/combat/turn-order.ts";
import { LivingModel } from "../models.ts";

export type Fields = { advanced: Tally };

/** An actor of another game has one action, so that it still gets a turn. */
export function planFor({ actor, system }: CombatantView<Fields>, turn: number): PhasePlan {
  const model = actor?.system;
  return planOf(model instanceof LivingModel ? actionsInTurn(model.derived.rate, turn) : 1, system.advanced.plan);
}

export const placeShape = group({ combat: text(), id: text(), phase: number(0), waits: flag() });
