import { Refusal } from "../../../rules/core/index.ts";
import type { TableStep } from "../history/action.ts";
import { ownerOf } from "../history/states.ts";
import { history } from "../history/store.ts";
import type { TurnAction } from "./steps.ts";

/** The steps that happened to a fight or its fighters, the latest first. */
function stepsOf(combat: Combat.Implementation): TableStep[] {
  const members = new Set(combat.combatants.contents.flatMap(({ uuid, actor }) => [uuid, actor?.uuid]));
  const isOwn = ({ action, writes }: TableStep): boolean => {
    if (!action || action.isRecorded) return false;
    if (action.fight) return action.fight === combat.id;
    return (
      Boolean(action.seconds) ||
      (Boolean(action.card) && Object.keys(writes).some((uuid) => members.has(ownerOf(uuid)?.[0] ?? uuid)))
    );
  };
  return history().steps.filter(isOwn).reverse();
}

/** The ids of the steps that Previous Turn undoes, or Previous Round. */
export function lastSteps(combat: Combat.Implementation, wholeRound: boolean): number[] {
  const steps = combat.started ? stepsOf(combat) : [];
  if (!steps.length) throw new Refusal("XRPG.Fight.noEarlier");
  const isFarEnough = ({ action }: TableStep): boolean => {
    const turn = action?.kind === "turn" ? (action as TurnAction) : undefined;
    if (wholeRound && combat.round > 1 && (turn?.from.round ?? Infinity) >= combat.round) return false;
    // The turn of a combatant who has since been removed is passed over.
    const [id] = turn?.from.slot.split(".") ?? [];
    return !id || combat.combatants.has(id);
  };
  const last = steps.findIndex(isFarEnough);
  return steps.slice(0, last < 0 ? undefined : last + 1).map(({ id }) => id);
}
