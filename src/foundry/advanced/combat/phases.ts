import { deltas, PHASES, phasesOf, refuse } from "../../../rules/advanced/index.ts";
import { place, storedPlan, wait } from "../../../rules/advanced/placing.ts";
import { Refusal, type Data } from "../../../rules/core/index.ts";
import type { Sent } from "../../shared/adapter/requests/queue.ts";
import { combatAt, fightOf, knowsCombatant } from "../../shared/combat/fight.ts";
import { reviseFights } from "../../shared/combat/requests.ts";
import { seenInRound } from "../../shared/combat/seen-fight.ts";
import { changeFighters } from "../../shared/combat/steps.ts";
import type { Fight } from "../../shared/combat/turn-order.ts";
import { say } from "../models.ts";
import { settings } from "../settings.ts";
import { planFor, type Fields, type placeShape } from "./plan.ts";

/** For each place in the order, the earliest phase that has not gone by. */
function firstOpen({ fighters, slot }: Fight<Fields>): (index: number) => number {
  const acting = fighters.findIndex(({ id }) => id === slot?.id);
  return (index) => (slot?.stage ?? 1) + Number(index < acting);
}

/** Moves one of a fighter's actions, as a step that Previous Turn takes back. */
export async function placeAction(ask: Data<typeof placeShape>, { id: request, sender }: Sent): Promise<void> {
  const { id, phase, waits } = ask;
  if (!settings().options.phases) refuse("off.phases");
  const combat = combatAt(ask.combat);
  const fight = seenInRound(fightOf(combat), sender) as Fight<Fields>;
  const fighter = fight.fighters.find((one) => one.id === id);
  if (!fighter || !combat.combatants.get(id)?.testUserPermission(sender, "OWNER"))
    throw new Refusal("XRPG.Fight.notYours");
  // A second click on Wait finds that the phase has moved on.
  if (waits && (fight.slot?.id !== id || fight.slot.stage !== phase)) return;
  const plan = planFor(fighter, fight.round);
  const next = waits ? wait(plan, phase) : place(plan, phase, firstOpen(fight)(fight.fighters.indexOf(fighter)));
  const changes = deltas(fighter.uuid, { "advanced.plan": storedPlan(next) - fighter.system.advanced.plan });
  await reviseFights(request, undefined, (draft) => changeFighters(draft, combat, changes));
}

/** A row of ten phases for each fighter whose numbers this user knows. */
export function phaseGrid(fight: Fight<Fields>): object {
  if (!settings().options.phases) return {};
  const { combat, slot, round } = fight;
  const openFrom = firstOpen(fight);
  const rows = fight.fighters.flatMap((fighter, index) => {
    const combatant = combat.combatants.get(fighter.id);
    if (!combatant || !knowsCombatant(combatant)) return [];
    const { name = "", img, isOwner } = combatant;
    const plan = planFor(fighter, round);
    const placed = phasesOf(plan);
    const isActing = slot?.id === fighter.id;
    const cells = PHASES.map((phase) => {
      const count = placed.filter((one) => one === phase).length;
      const isPast = phase < openFrom(index);
      return {
        phase,
        count,
        isPast,
        isLocked: isPast || !isOwner,
        isNow: isActing && slot.stage === phase,
        label: say("Fight.cell", { name, phase }),
      };
    });
    const waitsIn = isOwner && isActing && fighter.able && plan.chosen.includes(slot.stage ?? 0) && slot.stage;
    return [{ id: fighter.id, name, img, cells, waitsIn, unplaced: plan.actions - placed.length }];
  });
  return { rows, phases: PHASES.map((phase) => ({ phase, isNow: phase === slot?.stage })) };
}
