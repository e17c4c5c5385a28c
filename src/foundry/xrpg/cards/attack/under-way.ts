import { tidy } from "../../../../rules/core/index.ts";
import type { AttackFacts, Blow } from "../../../../rules/xrpg/index.ts";
import { cardOf, isEdited } from "../../../shared/cards/card-model.ts";
import { combatantOf, standingOf, stateOf } from "../../../shared/combat/fight.ts";
import { actorAt } from "../../../shared/history/participants.ts";
import { history } from "../../../shared/history/store.ts";
import { totalOf } from "../../combat/order.ts";

interface UnderWay {
  /** When the attack begins on its fight's clock. Absent out of a fight. */
  at?: number;
  /** For each defender, the other attackers whom it is defending against then. */
  defences: Map<string, Set<string>>;
}

/** X-DEFEND: a defence lasts as long as the blow that it answers. An undone card has taken no time. */
export function defencesUnderWay(facts: AttackFacts): UnderWay {
  const defences: UnderWay["defences"] = new Map();
  const actor = actorAt(facts.attacker.uuid);
  const combatant = actor && combatantOf(actor);
  const combat = combatant?.combat;
  if (!combat) return { defences };
  const at = facts.at ?? Math.max(stateOf(combat).clock, totalOf(standingOf(combatant)));
  for (const id of history().stepsByCard.keys()) {
    const model = cardOf(id);
    if (model?.card.type !== "xrpgAttack") continue;
    const { at: began = Infinity, attacker, targets } = model.facts as AttackFacts;
    const time = model.landed.find(({ target, path }) => path === "time" && target.startsWith(combat.uuid));
    const isUnderWay = time && "delta" in time && began <= at && at < tidy(began + time.delta);
    if (!isUnderWay || attacker.uuid === facts.attacker.uuid || isEdited(model)) continue;
    const blows = model.played.outcome as Blow[];
    for (const [index, { uuid }] of targets.entries()) {
      if (["dodge", "parry", "block"].includes(blows[index]?.defence ?? ""))
        defences.set(uuid, (defences.get(uuid) ?? new Set<string>()).add(attacker.uuid));
    }
  }
  return { at, defences };
}
