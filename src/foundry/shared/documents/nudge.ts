import { group, number, Refusal, text, tidy, valueAt } from "../../../rules/core/index.ts";
import { defineStepRequest } from "../history/requests.ts";
import { trackedAt } from "../history/states.ts";
import { SYSTEM_ID } from "../system.ts";
import { fieldUpdate, modelOf, writeField, type Writable } from "./write.ts";

const RECEIPT = `flags.${SYSTEM_ID}.nudged`;

function moved(document: Writable, path: string, delta: number): number {
  const model = modelOf(document);
  return Math.max(model.limits(path).min ?? -Infinity, tidy(Number(model.read(path)) + delta));
}

const nudgeShape = group({ target: text(), path: text(), delta: number(0) });

const requestNudge = defineStepRequest("nudge", nudgeShape, async ({ target, path, delta }, { sender, id }) => {
  const actor = trackedAt(target);
  if (!actor?.testUserPermission(sender, "OWNER")) throw new Refusal("XRPG.Card.notYours");
  if (valueAt(actor, RECEIPT) === id) return;
  await actor.update({ ...fieldUpdate(actor, path, moved(actor, path, delta)), [RECEIPT]: id });
});

/**
 * Moves a number by an amount, as an edit by hand. While a GM is online, an actor's waits its turn with the cards, so
 * that neither overwrites the other.
 */
export function nudge(document: Writable, path: string, delta: number): Promise<unknown> {
  const isInPlay = game.users.activeGM && document instanceof Actor.implementation && trackedAt(document.uuid);
  if (isInPlay) return requestNudge({ target: document.uuid, path, delta });
  return writeField(document, path, moved(document, path, delta));
}
