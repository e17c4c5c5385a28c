import { group, list, Refusal, text } from "../../../rules/core/index.ts";
import type { Sent } from "../adapter/requests/queue.ts";
import { isInCharge } from "../adapter/requests/socket.ts";
import { autoApply } from "../adapter/settings.ts";
import { attempt } from "../adapter/text.ts";
import { defineStepRequest } from "../history/requests.ts";
import { draftOn, revise, type Proposal } from "../history/revise.ts";
import type { Feature } from "../rulesets/ruleset.ts";
import { admit } from "./admission.ts";
import { outstanding } from "./card-changes.ts";
import { CardModel, cardOf, isEdited } from "./card-model.ts";
import { mayApply } from "./card-rights.ts";
import { cardAction, setCard } from "./card-steps.ts";
import { outcomeOf, type Play } from "./card-type.ts";
import { hasDiceSoNice, untilDiceStop } from "./dice-so-nice.ts";

const aboutCard = group({ message: text() });

export function cardAt(messageId: string): CardModel {
  const model = cardOf(messageId);
  if (!model) throw new Refusal("XRPG.Card.gone");
  return model;
}

export function requireUnedited(model: CardModel): void {
  if (isEdited(model)) throw new Refusal("XRPG.Card.edited");
}

export function refusalOn({ refusal }: CardModel): Refusal {
  const { key = "XRPG.Stage.refused", data } = JSON.parse(refusal || "{}");
  return new Refusal(key, data);
}

/** Whether a card goes on to Apply by itself. A private result waits, or the wounds would give it away. */
export function appliesItself({ card, parent }: CardModel, { facts }: Play): boolean {
  return card.appliesAtOnce?.(facts) || (autoApply.get() && !parent.whisper.length);
}

/** Adds the step of a card's effects, unless the card is waiting for someone or changes nothing at all. */
export function takeEffects(
  proposal: Proposal,
  model: CardModel,
  play: Play,
  by: string | undefined,
  isWanted = false,
): void {
  const { card, id } = model;
  if (card.waiting?.({ ...play, outcome: outcomeOf(card, play), id })) return;
  const { steps } = proposal.draft.timeline;
  const { action } = proposal.draft.take(cardAction(model, "effects", play));
  const hasLanded = steps.some((step) => step.action?.card === id && Object.keys(step.writes).length > 0);
  if (isWanted || hasLanded || action?.seconds) setCard(proposal, model, { stage: "applied", by });
  else steps.pop();
}

/** Lands a card's costs if they have not landed, and with `applies` its effects. */
function takeCardSteps(model: CardModel, play: Play, request: string, applies: boolean, by?: string): Promise<void> {
  return revise(request, (world) => {
    const proposal: Proposal = { draft: draftOn(world) };
    if (model.standing !== "paid") {
      proposal.draft.take(cardAction(model, "costs", play));
      setCard(proposal, model, { stage: "paid", by: undefined });
    }
    // Its costs are too old to undo, but what lands now is not.
    if (model.isTooOld) proposal.draft.take({ ...cardAction(model, "costs", play), isRecorded: true });
    if (applies) takeEffects(proposal, model, play, by ?? model.parent.author?.id ?? undefined, Boolean(by));
    return proposal;
  });
}

/** Checks a new card and lands it. If it is refused, nothing changes but that the card says why. */
async function settle(model: CardModel, request: string, mayApplyItself: boolean): Promise<void> {
  try {
    const play = await admit(model);
    await takeCardSteps(model, play, request, mayApplyItself && appliesItself(model, play));
  } catch (error) {
    if (!(error instanceof Refusal) || error.key === "XRPG.Change.notSaved") throw error;
    const refusal = JSON.stringify({ key: error.key, data: error.data });
    await game.messages.get(model.id)?.update({ system: { stage: "refused", refusal } });
  }
}

function isNew({ status, stage }: CardModel): boolean {
  return !status && stage === "posted";
}

/** The card that a request is about. One that is new is checked first, whoever asks. */
export async function settledCard(message: string): Promise<CardModel> {
  if (isNew(cardAt(message))) await settle(cardAt(message), foundry.utils.randomID(), true);
  const model = cardAt(message);
  if (model.standing === "refused") throw refusalOn(model);
  return model;
}

const requestSettle = defineStepRequest("settle", aboutCard, async ({ message }) => {
  if (cardOf(message)) await settledCard(message);
});

/** Resolves once the GM's client has landed what a new card lands by itself. With no GM online, the card waits. */
export async function settleCard(message: ChatMessage.Implementation): Promise<void> {
  await untilDiceStop(message);
  if (game.users.activeGM) await requestSettle({ message: message.id ?? "" });
}

/** Lands the costs of the cards that were posted while no GM was online, in order. Their effects wait for Apply. */
const requestWaiting = defineStepRequest(
  "settleWaiting",
  group({ messages: list(text()) }),
  async ({ messages }, { sender }) => {
    for (const id of sender.isGM ? messages : []) {
      const model = cardOf(id);
      if (model && isNew(model)) await settle(model, foundry.utils.randomID(), false);
    }
  },
);

async function apply({ message }: { message: string }, { id, sender }: Sent): Promise<void> {
  const model = await settledCard(message);
  if (model.standing === "applied") return;
  requireUnedited(model);
  if (!mayApply(model, sender, outstanding(model).effects)) throw new Refusal("XRPG.Card.notYours");
  await takeCardSteps(model, model.unpacked, id, true, sender.id);
}

export const requestApply = defineStepRequest("apply", aboutCard, apply);

export const cardRequests: Feature = {
  ready() {
    // Acting on the message itself saves the round trip of its author's request. 3D dice must come to rest first.
    Hooks.on("createChatMessage", ({ id, system }) => {
      const isOurs = id && system instanceof CardModel && isInCharge() && !hasDiceSoNice();
      // Its author is told of a refusal.
      if (isOurs)
        requestSettle({ message: id }).catch((error: unknown) => error instanceof Refusal || console.error(error));
    });
    const waiting = game.messages.filter(({ system }) => system instanceof CardModel && isNew(system));
    const messages = waiting.map(({ id }) => id);
    if (messages.length && game.user.isActiveGM) void attempt(() => requestWaiting({ messages }));
  },
};
