import { conform, group, Refusal, text, type Data, type Throw } from "../../../rules/core/index.ts";
import { replacement } from "../compat.ts";
import { noteJob, type Request } from "../intents/queue.ts";
import { defineIntent } from "../intents/socket.ts";
import { amend } from "./amend.ts";
import { advance, cardAt, cardFor, restingStage, reverse, writeCard } from "./card-intents.ts";
import { throwsShape, type CardModel } from "./card-model.ts";
import { choicesOf, type CardType, type Move, type Play } from "./card-type.ts";
import { untilDiceStop } from "./dice-so-nice.ts";
import { throwMissing } from "./throwing.ts";

const MOVES_KEPT = 20;

/** The moves that every card has. */
export const sharedMoves: Record<string, Move> = { amend };

function moveOf(type: CardType, name: string): Move | undefined {
  return new Map(Object.entries({ ...sharedMoves, ...type.moves })).get(name);
}

export function mayMove(model: CardModel, name: string, payload: unknown, user: User.Implementation): boolean {
  const move = moveOf(model.card, name);
  return Boolean(move && model.isShownTo(user) && move.allowed(model, user, conform(move.shape, payload), model.card));
}

function afterMove(model: CardModel, name: string, payload: unknown, user: User.Implementation): Play {
  const { card, facts, choices, throws } = model;
  const move = moveOf(card, name);
  if (!move || !mayMove(model, name, payload, user)) throw new Refusal("XRPG.Card.notYours");
  const play = { facts, choices, throws, ...move.perform(model, conform(move.shape, payload), user, card) };
  return { ...play, choices: choicesOf(card, play.choices) };
}

function isFair({ faces, results }: Throw): boolean {
  return results.every((face) => face <= faces);
}

const moveShape = group({ message: text(), name: text(), payload: text(), throws: throwsShape });

/** Takes back what the card has landed and rewrites it. If it was applied, it keeps the name of who applied it. */
async function rewrite(model: CardModel, ask: Data<typeof moveShape>, request: Request): Promise<CardModel> {
  const { stage, appliedBy } = model;
  const moved = afterMove(model, ask.name, JSON.parse(ask.payload), request.sender);
  const known = new Set(moved.throws.map(({ id }) => id));
  const added = ask.throws.filter((thrown) => isFair(thrown) && !known.has(thrown.id));
  const { throws } = await throwMissing(model.card, { ...moved, throws: [...moved.throws, ...added] }, false);
  const update = {
    ...(await reverse(model, stage === "undone" ? stage : "open")),
    ...replacement("system.facts", JSON.parse(JSON.stringify(moved.facts))),
    ...replacement("system.choices", moved.choices),
    "system.throws": throws,
    "system.moves": [...model.moves, ask.name].slice(-MOVES_KEPT),
    "system.appliedBy": stage === "applied" ? appliedBy : "",
  };
  await noteJob();
  return writeCard(model, update, request);
}

/** A move lands the new changes as far as the old had gone. A retry may find that only this half is left. */
const requestMove = defineIntent("move", moveShape, async (ask, request) => {
  const fresh = cardFor(ask.message, request);
  const model = fresh ? await rewrite(fresh, ask, request) : cardAt(ask.message);
  if (model.stage !== "open" || model.requests.at(-1) !== request.id) return;
  await advance(model, model.appliedBy ? "applied" : restingStage(model), model.appliedBy || request.sender.id);
});

/** Makes a move from this client, which rolls its dice so that the user who clicked can throw real ones. */
export async function makeMove(model: CardModel, name: string, given: object = {}): Promise<void> {
  const { card, parent: message } = model;
  const move = moveOf(card, name);
  const payload = move?.prepare ? await move.prepare(model, conform(move.shape, given), card) : given;
  if (!payload || !message.id) return;
  const moved = afterMove(model, name, payload, game.user);
  const { throws, rolls } = await throwMissing(card, moved, !message.blind);
  await untilDiceStop(message, rolls);
  const offered = throws.slice(moved.throws.length);
  await requestMove({ message: message.id, name, payload: JSON.stringify(payload), throws: offered });
}
