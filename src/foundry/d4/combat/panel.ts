import { STAGES } from "../../../rules/d4/index.ts";
import { t } from "../../shared/adapter/text.ts";
import { currentOf, fightOf, knowsCombatant } from "../../shared/combat/fight.ts";
import type { Fight } from "../../shared/combat/turn-order.ts";
import { LivingModel } from "../models.ts";
import { ActionList } from "./action-list.ts";
import type { Fields } from "./turn.ts";

/** Whose actions this user picks: the one who acts, or else their own first fighter. */
function actorIn(fight: Fight): Actor.Implementation | undefined {
  return [currentOf(fight), ...fight.fighters].find(
    (one) => one?.actor?.isOwner && one.actor.system instanceof LivingModel,
  )?.actor;
}

export function context(fight: Fight<Fields>): object {
  const current = fight.fighters.find(({ id }) => id === fight.slot?.id);
  const combatant = fight.combat.combatants.get(current?.id ?? "");
  const taken = combatant && knowsCombatant(combatant) ? Object.values(current?.system.d4Taken ?? {}) : [];
  return {
    stages: STAGES.map((kind, index) => ({
      kind,
      label: t(`XRPG.D4.ActionType.${kind}`),
      isNow: fight.slot?.stage === index + 1,
    })),
    taken: taken.sort((a, b) => a.stage - b.stage).map(({ name, stage }) => t("XRPG.D4.Fight.taken", { name, stage })),
    mayAct: Boolean(actorIn(fight)),
    isGM: game.user.isGM,
  };
}

/** Each turn that is passed over is a step of its own, so going back retraces them. */
async function endStage({ combat, round, slot, fighters }: Fight): Promise<void> {
  const isSame = (): boolean => combat.round === round && fightOf(combat).slot?.stage === slot?.stage;
  for (let left = fighters.length; left > 0 && isSame(); left--) await combat.nextTurn();
}

export function clicked(action: string, fight: Fight): unknown {
  const actor = actorIn(fight);
  return action === "endStage" ? endStage(fight) : actor && new ActionList(actor).render({ force: true });
}
