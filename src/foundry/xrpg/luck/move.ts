import { group, text, type Participant, type Switches, type Throw } from "../../../rules/core/index.ts";
import { luckKind, luckSource, type LuckDraw, type Roller } from "../../../rules/xrpg/index.ts";
import { CardModel } from "../../shared/cards/card-model.ts";
import type { CardType, Move, Play } from "../../shared/cards/card-type.ts";
import { actorAt, owns } from "../../shared/participants.ts";
import { luckAround } from "./draws.ts";

export const luckPayload = group({ roll: text(), giver: text(), source: luckSource, kind: luckKind });

export function rollerOf(type: CardType, facts: unknown, roll: string): Roller | undefined {
  return type.action.participants(facts)[roll.split(".")[0] ?? ""];
}

/** What a user can spend on someone's rolls. */
export function offersTo(roller: Participant, user: User.Implementation): LuckDraw[] {
  const actor = owns(roller, user) ? actorAt(roller.uuid) : undefined;
  const offers = (actor ? luckAround(actor) : []).filter(({ kind }) => kind !== "jinx");
  const free: LuckDraw = { source: "gm", kind: "reroll", at: 0, giver: "", name: "", bonus: 0 };
  return user.isGM ? [...offers, free] : offers;
}

function isPartOf(roll: string, { id }: Throw): boolean {
  return `${id}.`.startsWith(`${roll}.`);
}

/** The card with a draw on one roll. A reroll drops that die, with any that followed from it. */
export function withDraw(type: CardType, play: Play, draw: LuckDraw, roll: string): Play {
  const facts = structuredClone(play.facts);
  const roller = rollerOf(type, facts, roll);
  const earlier = roller?.style?.luck?.filter(
    (one) => one.source !== "gm" || draw.source !== "gm" || one.roll !== roll,
  );
  const replaced = play.throws.filter((thrown) => draw.kind === "reroll" && isPartOf(roll, thrown));
  const kept = { ...draw, roll, ...(draw.giver && replaced.length > 0 && { replaced }) };
  if (roller) roller.style = { ...roller.style, luck: [...(earlier ?? []), kept] };
  return { facts, choices: play.choices, throws: play.throws.filter((thrown) => !replaced.includes(thrown)) };
}

/** The card without the luck that beings spent on it, and with the dice that it had before their rerolls. */
export function withoutDraws(type: CardType, play: Play): Play {
  const facts = structuredClone(play.facts);
  let { throws } = play;
  for (const { style } of Object.values<Roller>(type.action.participants(facts))) {
    if (!style?.luck) continue;
    for (const { roll = "", replaced } of style.luck.toReversed()) {
      if (replaced) throws = [...throws.filter((thrown) => !isPartOf(roll, thrown)), ...replaced];
    }
    style.luck = style.luck.filter(({ giver }) => !giver);
  }
  return { ...play, facts, throws };
}

function asked(
  ...[{ facts, throws }, user, { roll, giver, source, kind }, type]: Parameters<typeof luckMove.allowed>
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
export const luckMove: Move<unknown, Switches, typeof luckPayload> = {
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
