// What modules and chat exports read of a card. Every client gets it as it is, so it holds only what all may know.
import type { Participant } from "../../../rules/core/index.ts";
import { escapeHtml, t } from "../adapter/text.ts";
import { withoutLinks } from "../adapter/without-links.ts";
import { actorAt, tokenAt } from "../history/participants.ts";
import type { CardType } from "./card-type.ts";

export function speakerOf({ uuid, token: place, name, secret }: Participant): object {
  if (secret) return { alias: t("XRPG.Card.unknown") };
  const token = tokenAt(place);
  return { scene: token?.parent?.id, token: token?.id, actor: actorAt(uuid)?.id, alias: name };
}

/** What was done, and with what. The result is left to the rolls, since a move on the card can change it. */
export function contentOf(type: CardType, facts: unknown): string {
  const kind = t(`TYPES.ChatMessage.${type.type}`);
  const title = type.action.participants(facts).actor.secret ? kind : type.heading(facts).title;
  return withoutLinks(`<p>${escapeHtml([...new Set([kind, title])].join(" · "))}</p>`);
}

/** A roll as JSON, without the empty options and modifiers that its constructors supply by default. */
export function storedRoll(roll: object): string {
  const isEmpty = (key: string, value: object): boolean =>
    ["options", "modifiers"].includes(key) && !Object.keys(value).length;
  return JSON.stringify(roll, (key, value) => (isEmpty(key, value) ? undefined : value));
}
