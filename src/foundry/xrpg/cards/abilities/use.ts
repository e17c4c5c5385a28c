import { actionOf, needsFaith, type FeatOutcome } from "../../../../rules/xrpg/index.ts";
import { CardModel } from "../../../shared/cards/card-model.ts";
import { beginPlay } from "../../../shared/cards/snapshot.ts";
import { rollClassFor, startRoll, type RollRequest } from "../../../shared/cards/start-roll.ts";
import { livingModelOf } from "../../models/prepared-actors.ts";
import { abilityOf, FAITH } from "./facts.ts";

export const CARDS = { feat: "xrpgFeat", attack: "xrpgAttack", use: "xrpgUse" };

async function hasFaith(actor: Actor.Implementation, id: string, { event, dialog }: RollRequest): Promise<boolean> {
  const message = await startRoll(CARDS.feat, actor, FAITH + id, { event, dialog });
  const card = message instanceof ChatMessage ? message.system : undefined;
  return card instanceof CardModel && (card.played.outcome as FeatOutcome).verdict?.success === true;
}

/** Does what an owned ability does, on whichever card that takes. X-MAGIC: faith, if it needs any, comes first. */
export async function useAbility(actor: Actor.Implementation, id: string, request: RollRequest = {}): Promise<unknown> {
  const { system } = abilityOf(livingModelOf(actor).actorData, id);
  const action = actionOf(system);
  if (!action) return actor.items.get(id)?.sheet?.render(true);
  if (needsFaith(system)) {
    // What would be refused, say for want of a target, is refused before any die is rolled.
    beginPlay(rollClassFor(CARDS[action]).card, actor, id);
    if (!(await hasFaith(actor, id, request))) return undefined;
  }
  return startRoll(CARDS[action], actor, id, request);
}
