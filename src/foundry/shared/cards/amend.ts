import { group, text, valueAt, type Switches } from "../../../rules/core/index.ts";
import { owns } from "../history/participants.ts";
import { ANSWERS, CardModel } from "./card-model.ts";
import { ownSwitches } from "./card-rights.ts";
import { choicesOf, participant, type CardType, type CardEdit, type Play } from "./card-type.ts";

const amendShape = group({ choices: text() });

/** The terms of a roll that the GM asked for are the GM's to change. */
function openTo(user: User.Implementation, type: CardType, play: Play): CardType {
  const isAnswer = play instanceof CardModel && valueAt(play.parent, ANSWERS);
  return isAnswer && !user.isGM ? { ...type, controls: () => [], rare: undefined } : type;
}

/** Reopens the roll dialog on a posted card. A player changes the choices on offer and their own ratings only. */
export const amend: CardEdit<unknown, Switches, typeof amendShape> = {
  shape: amendShape,
  async prepare(play, _, type) {
    const { RollDialog } = await import("./roll-dialog.ts");
    const answer = await RollDialog.ask(openTo(game.user, type, play), play, "amend");
    return answer && { choices: JSON.stringify(answer.choices) };
  },
  allowed: ({ facts }, user, _, type) => owns(participant(type, facts, "actor"), user),
  perform(play, payload, user, type) {
    const { facts, choices: before } = play;
    const asked = choicesOf(type, JSON.parse(payload.choices));
    const choices = structuredClone(before);
    for (const path of openTo(user, type, play).controls(facts, asked))
      foundry.utils.setProperty(choices, path, valueAt(asked, path));
    const isOwn = ownSwitches(type, facts, choices, user);
    choices.flipped = [...before.flipped.filter((key) => !isOwn(key)), ...asked.flipped.filter(isOwn)];
    for (const id of Object.keys({ ...before.extra, ...asked.extra }).filter(isOwn))
      choices.extra[id] = asked.extra[id] ?? 0;
    type.check?.(facts, choices);
    return { choices };
  },
};
