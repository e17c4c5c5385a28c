import { group, number, Refusal, text, tidy, valueAt } from "../../../rules/core/index.ts";
import { SYSTEM_ID } from "../adapter/system.ts";
import { pointRulesOf } from "../documents/points.ts";
import { inTurn } from "../documents/queue.ts";
import { fieldUpdate, modelOf, type Writable } from "../documents/write.ts";
import { defineStepRequest } from "./requests.ts";
import { trackedAt } from "./states.ts";

const RECEIPT = `flags.${SYSTEM_ID}.nudged`;

function nudgeUpdate(document: Writable, path: string, delta: number): Record<string, unknown> {
  const model = modelOf(document);
  const asked = tidy(Number(model.read(path)) + delta);
  return fieldUpdate(document, path, Math.max(model.limits(path).min ?? -Infinity, asked), asked);
}

const nudgeShape = group({ target: text(), path: text(), delta: number(0) });

const requestNudge = defineStepRequest("nudge", nudgeShape, async ({ target, path, delta }, { sender, id }) => {
  const actor = trackedAt(target);
  if (!(actor instanceof Actor.implementation && actor.testUserPermission(sender, "OWNER")))
    throw new Refusal("XRPG.Card.notYours");
  if (!sender.isGM && pointRulesOf(actor.type)?.awarded.includes(path))
    throw new Refusal("XRPG.Change.leftToGM", { name: actor.name });
  if (valueAt(actor, RECEIPT) === id) return;
  const update: Record<string, unknown> = { ...nudgeUpdate(actor, path, delta), [RECEIPT]: id };
  await actor.update(update);
});

/**
 * Moves a number by an amount, as an edit by hand. While a GM is online, an actor's waits its turn with the cards, so
 * that neither overwrites the other.
 */
export function nudge(document: Writable, path: string, delta: number): Promise<unknown> {
  const isInPlay = game.users.activeGM && document instanceof Actor.implementation && trackedAt(document.uuid);
  if (isInPlay) return requestNudge({ target: document.uuid, path, delta });
  return inTurn(document, () => document.update(nudgeUpdate(document, path, delta)));
}
