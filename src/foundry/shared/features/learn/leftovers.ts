import { valueAt } from "../../../../rules/core/index.ts";
import { SYSTEM_ID } from "../../adapter/system.ts";

/** On a tour's card, `true`. On its user, the id of the actor that it borrowed: a mark on the actor would be copied with it. */
const PRACTICE = `flags.${SYSTEM_ID}.practice`;

export function practiceCards(): typeof game.messages.contents {
  return game.messages.filter((message) => message.isAuthor && valueAt(message, PRACTICE) === true);
}

export function borrowedId(): string {
  return String(valueAt(game.user, PRACTICE) ?? "");
}

export function mark(holder: { update(data: object): Promise<unknown> }, value: string | false): Promise<unknown> {
  return holder.update({ [PRACTICE]: value });
}
