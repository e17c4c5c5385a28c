import { actionChanges, actionsLeft, firingChanges, itemsOf, refuse } from "../../../../rules/advanced/index.ts";
import type { AttackChoices, AttackFacts, AttackOutcome } from "../../../../rules/advanced/index.ts";
import type { Change, Participant } from "../../../../rules/core/index.ts";
import type { Played } from "../../../shared/cards/card-type.ts";
import { actorAt } from "../../../shared/history/participants.ts";
import { prepareActor } from "../../models.ts";

/** What it now costs someone to strike with a weapon, or else to defend. Refuses one who has no action left. */
function costTo({ uuid }: Participant, weaponId: string | undefined, earlier: number): Change[] {
  const actor = actorAt(uuid);
  if (!actor) return [];
  const prepared = prepareActor(actor);
  const weapon = itemsOf(prepared.actorData, "advancedWeapon").find(({ id }) => id === weaponId);
  if (earlier >= actionsLeft(prepared) && earlier) refuse("noAction", { name: prepared.who.name });
  return weapon && !earlier ? firingChanges(prepared, weapon) : actionChanges(prepared, earlier);
}

/** An attack with everyone's action taken from what they have left now. */
export function withActionsNow({
  facts,
  outcome,
}: Played<AttackFacts & { ref?: string }, AttackChoices, AttackOutcome>): AttackFacts {
  const spent = new Map<string, number>();
  /** One who both shoots and defends pays twice, so each payment needs a key of its own. */
  const paid = (who: Participant, weaponId?: string): Change[] => {
    const nth = spent.get(who.uuid) ?? 0;
    spent.set(who.uuid, nth + 1);
    return costTo(who, weaponId, nth);
  };
  return {
    ...facts,
    costs: paid(facts.attacker, facts.ref),
    targets: facts.targets.map((one, nth) =>
      outcome.blows[nth]?.defence === undefined ? one : { ...one, costs: paid(one) },
    ),
    shooters: facts.shooters.map((one) => ({ ...one, costs: paid(one, one.weapon) })),
  };
}
