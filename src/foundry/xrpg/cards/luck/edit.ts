import type { Switches } from "../../../../rules/core/index.ts";
import type { LuckDraw } from "../../../../rules/xrpg/index.ts";
import { CardModel } from "../../../shared/cards/card-model.ts";
import type { CardEdit } from "../../../shared/cards/card-type.ts";
import { luckPayload, rollerOf, offersTo, withDraw } from "./spending.ts";

function asked(
  ...[{ facts, throws }, user, { roll, giver, source, kind }, type]: Parameters<typeof luckEdit.allowed>
): LuckDraw | undefined {
  const roller = throws.some(({ id }) => id === roll) && rollerOf(type, facts, roll);
  if (!roller) return undefined;
  // A card that is still waiting for an answer holds the draw, and has not paid for it yet.
  const isHeld = roller.style?.luck?.some((one) => one.giver && one.giver === giver && one.source === source);
  return isHeld
    ? undefined
    : offersTo(roller, user).find((one) => one.giver === giver && one.source === source && one.kind === kind);
}

/** X-LUCK: a bonus or a reroll on any XRPG card. With no roll named, it asks whether there is anything to offer. */
export const luckEdit: CardEdit<unknown, Switches, typeof luckPayload> = {
  shape: luckPayload,
  button: { icon: "clover", label: "XRPG.Luck.title" },
  prepare: async (play, _, type) => (await import("./window.ts")).LuckWindow.ask(type, play),
  allowed(play, user, payload, type) {
    if (!type.type.startsWith("xrpg") || (play instanceof CardModel && play.standing === "undone")) return false;
    if (payload.roll) return asked(play, user, payload, type) !== undefined;
    const rollers = new Set(play.throws.map(({ id }) => id.split(".")[0]));
    const participants = Object.entries(type.action.participants(play.facts));
    return participants.some(([key, roller]) => rollers.has(key) && offersTo(roller, user).length > 0);
  },
  perform(play, payload, user, type) {
    const draw = asked(play, user, payload, type);
    return draw ? withDraw(type, play, draw, payload.roll) : {};
  },
};
