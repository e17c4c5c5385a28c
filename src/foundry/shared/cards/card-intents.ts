import { group, inverse, Refusal, text, type Change } from "../../../rules/core/index.ts";
import { changeTarget, requireOwner } from "../changes.ts";
import { requireSaved, type Writable } from "../documents/write.ts";
import { plannedFor, type Request } from "../intents/queue.ts";
import { defineIntent } from "../intents/socket.ts";
import { owns } from "../participants.ts";
import { features } from "../ruleset.ts";
import { autoApply } from "../settings.ts";
import { landWithTime } from "../time-change.ts";
import { forgetExpiries } from "../time-log.ts";
import { CardModel, type Stage } from "./card-model.ts";
import { mayApply, mayUndo } from "./card-rights.ts";
import { untilDiceStop } from "./dice-so-nice.ts";

const REQUESTS_KEPT = 8;
const aboutCard = group({ message: text() });

export function cardAt(messageId: string): CardModel {
  const model = game.messages.get(messageId)?.system;
  if (model instanceof CardModel) return model;
  throw new Refusal("XRPG.Card.gone");
}

/** The card that a request is about, unless it has answered that request already. */
export function cardFor(messageId: string, { id }: Request): CardModel | undefined {
  const model = cardAt(messageId);
  requireOwner(model.parent);
  return model.requests.includes(id) ? undefined : model;
}

export async function writeCard(model: CardModel, update: object, request?: Request): Promise<CardModel> {
  const requests = [...model.requests, ...(request ? [request.id] : [])].slice(-REQUESTS_KEPT);
  const card: Pick<Writable, "update"> = model.parent;
  requireSaved(await card.update({ ...update, "system.revision": model.revision + 1, "system.requests": requests }));
  return cardAt(model.parent.id ?? "");
}

function receiptFor(model: CardModel, step: string): string {
  return `${model.parent.id}-${model.revision}-${step}`;
}

function costsOf(model: CardModel): Change[] {
  return [...(model.card.costs?.(model.played) ?? []), ...features().flatMap((one) => one.costs?.(model) ?? [])];
}

/** What has still to land for the card to reach a stage. */
export function outstanding(model: CardModel, stage: Stage): Change[] {
  const { card, played } = model;
  if (model.stage === "applied" || card.waiting?.(played)) return [];
  const costs = model.stage === "paid" ? [] : costsOf(model);
  const effects = (stage === "applied" && card.effects?.(played)) || [];
  const isStale = effects.length && effects.every(({ target }) => target && !changeTarget(target));
  if (isStale) throw new Refusal("XRPG.Card.targetGone");
  return [...costs, ...effects];
}

export async function advance(model: CardModel, stage: Stage, by: string, request?: Request): Promise<void> {
  const receipt = receiptFor(model, stage);
  const changes = [...(plannedFor(receipt) ?? outstanding(model, stage))];
  if (!changes.length) return;
  const landed = [...model.landed, ...(await landWithTime(changes, receipt))];
  const appliedBy = stage === "applied" ? by : "";
  await writeCard(model, { "system.stage": stage, "system.landed": landed, "system.appliedBy": appliedBy }, request);
}

/** Reverses all that the card has landed, and returns the update that says so. */
export async function reverse(model: CardModel, stage: Stage): Promise<object> {
  const { takeBack } = await import("./used-up.ts");
  await takeBack(model.landed, () => landWithTime(inverse(model.landed), receiptFor(model, "undo")));
  await forgetExpiries(model.landed);
  return { "system.stage": stage, "system.landed": [], "system.appliedBy": "" };
}

/**
 * How far a card goes by itself. A private result waits for Apply, or the wounds would give it away. A request that
 * is being finished keeps to the stage that it began for, whose receipts show what has landed.
 */
export function restingStage(model: CardModel): Stage {
  const begun = (["paid", "applied"] as const).find((stage) => plannedFor(receiptFor(model, stage)));
  return begun ?? (autoApply.get() && !model.parent.whisper.length && game.users.activeGM ? "applied" : "paid");
}

const requestSettle = defineIntent("settle", aboutCard, async ({ message }, request) => {
  const model = cardFor(message, request);
  if (model?.stage !== "open") return;
  if (!owns(model.card.action.participants(model.facts).actor, request.sender)) throw new Refusal("XRPG.Card.notYours");
  await advance(model, restingStage(model), request.sender.id, request);
});

/** Lands what a new card lands by itself. What cannot land without a GM is left for Apply. */
export async function settleCard(message: ChatMessage.Implementation): Promise<void> {
  const { id, system } = message;
  if (!id || !(system instanceof CardModel) || !outstanding(system, restingStage(system)).length) return;
  await untilDiceStop(message);
  await requestSettle({ message: id }).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.key !== "XRPG.Request.noGM") throw error;
  });
}

export const requestApply = defineIntent("apply", aboutCard, async ({ message }, request) => {
  const model = cardFor(message, request);
  if (!model || model.stage === "applied") return;
  const effects = model.card.effects?.(model.played) ?? [];
  if (!mayApply(model, request.sender, effects)) throw new Refusal("XRPG.Card.notYours");
  await advance(model, "applied", request.sender.id, request);
});

export const requestUndo = defineIntent("undo", aboutCard, async ({ message }, request) => {
  const model = cardFor(message, request);
  if (model?.stage !== "paid" && model?.stage !== "applied") return;
  if (!mayUndo(model, request.sender)) throw new Refusal("XRPG.Card.notYours");
  await writeCard(model, await reverse(model, "undone"), request);
});
