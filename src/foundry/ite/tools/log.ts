import type { Change } from "../../../rules/core/index.ts";
import { t } from "../../shared/adapter/text.ts";
import { CardModel } from "../../shared/cards/card-model.ts";
import { participant } from "../../shared/cards/card-type.ts";
import { editCard } from "../../shared/cards/edits.ts";
import { undoMessage } from "../../shared/cards/undo.ts";
import { seen, type Seen } from "../../shared/history/participants.ts";
import { eventCard, type EventFacts } from "../cards/event-card.ts";
import { notchLines } from "../cards/notch-view.ts";

const LINES_SHOWN = 40;

export interface LogLine {
  key: string;
  text: string;
  undo(): Promise<unknown>;
}

function linesOf(model: CardModel, message: string): LogLine[] {
  const { card, facts } = model;
  const { title } = card.heading(facts);
  if (card.type === eventCard.type) {
    const { actor, others, note, award } = facts as EventFacts;
    const names = (others.length ? others : [actor]).map(({ name }) => name).join(", ");
    const text = [`${title}: ${names}`, note ?? award?.name].filter(Boolean).join(" · ");
    return [{ key: message, text, undo: () => undoMessage(message) }];
  }
  const who = (key: string): Seen => seen(participant(card, facts, key));
  return notchLines(card, { facts, choices: model.choices, throws: model.throws, who }).map((line, index) => ({
    key: `${message}-${index}`,
    text: [line.text, title, line.debt && t("XRPG.Ite.Notch.debt")].filter(Boolean).join(" · "),
    undo: () => editCard(model, "iteTakeBack", line.payload),
  }));
}

/** The latest uses of Ité that stand, newest first. The cards in the chat log are the record. */
export function iteLog(): LogLine[] {
  const lines: LogLine[] = [];
  for (const { id, system } of game.messages.contents.toReversed()) {
    if (lines.length >= LINES_SHOWN) break;
    const model: unknown = system;
    if (!(model instanceof CardModel) || !model.isShownTo(game.user)) continue;
    const isIte = ({ path }: Change): boolean => model.card.type === eventCard.type || path.startsWith("ite.");
    if (model.landed.some(isIte)) lines.push(...linesOf(model, id).reverse());
  }
  return lines;
}
