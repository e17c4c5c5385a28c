import { flag, group, list, number, Refusal, text } from "../../../rules/core/index.ts";
import { bill, notch, notchShape, reckoned, shiftsOf, withoutThrowsOf } from "../../../rules/ite/index.ts";
import type { Spend } from "../../../rules/ite/index.ts";
import { CardModel } from "../../shared/cards/card-model.ts";
import { outcomeOf } from "../../shared/cards/card-type.ts";
import type { CardType, CardEdit, Play, Shiftable } from "../../shared/cards/card-type.ts";
import { owns } from "../../shared/history/participants.ts";
import { heroAt } from "../models.ts";
import { enabled } from "../settings.ts";
import { type IteChoices, type ItePlay, occasionOf, harmed } from "./occasion.ts";

function shiftableAt(type: CardType, { facts, choices, throws }: Play, key: string): Shiftable | undefined {
  const play = { facts, choices, throws };
  return type.shiftable?.({ ...play, outcome: outcomeOf(type, play), id: "" }).find(({ who }) => who === key);
}

function withSpends({ choices }: ItePlay, spends: Spend[]): Partial<ItePlay> {
  return { choices: { ...choices, spends, shifts: shiftsOf(spends) } };
}

function ownsHero(uuid: string, user: User.Implementation): boolean {
  return owns({ uuid, name: "", img: "" }, user);
}

const stepShape = group({ hero: text(), source: text(), who: text(), up: flag() });

const step: CardEdit<unknown, IteChoices, typeof stepShape> = {
  shape: stepShape,
  allowed: (_, user, { hero }) => enabled.get() && ownsHero(hero, user),
  perform(play, { hero: uuid, source, who, up }, _, type) {
    const [hero, roll] = [heroAt(uuid), shiftableAt(type, play, who)];
    if (!hero || !roll) throw new Refusal("XRPG.Card.noParticipant");
    if (play instanceof CardModel && play.standing === "undone") throw new Refusal("XRPG.Ite.Refusal.undone");
    const occasion = occasionOf(type, play);
    const harms = harmed(type, play.facts, roll, up);
    const spends = [...occasion.spends, notch(occasion, hero, { who, step: up ? 1 : -1, harms }, source).spend];
    // A card that is still waiting has not charged its earlier points.
    if (play instanceof CardModel && type.waiting?.(play.played)) bill({ ...occasion, spends }, heroAt);
    return withSpends(play, spends);
  },
};

const takeBackShape = group({ index: number(0, { integer: true }), hero: text() });

const takeBack: CardEdit<unknown, IteChoices, typeof takeBackShape> = {
  shape: takeBackShape,
  allowed: ({ choices }, user, { index, hero }) => choices.spends?.[index]?.hero === hero && ownsHero(hero, user),
  perform: (play, { index }) => withSpends(play, play.choices.spends?.toSpliced(index, 1) ?? []),
};

const rerollShape = group({ who: text() });

/** Points spent on the dice that go are given back. */
const reroll: CardEdit<unknown, IteChoices, typeof rerollShape> = {
  shape: rerollShape,
  allowed: (_, user) => enabled.get() && user.isGM,
  perform: (play, { who }) => ({
    ...withSpends(
      { ...play, choices: { ...play.choices, rerolled: true } },
      play.choices.spends?.filter(({ shift }) => shift?.who !== who) ?? [],
    ),
    throws: withoutThrowsOf(play.throws, who),
  }),
};

/** A ruleset's own points count towards the two that a hero may spend on one roll. */
function withinLimit(edit: CardEdit): CardEdit {
  return {
    ...edit,
    perform(play, payload, user, type) {
      const edited = edit.perform(play, payload, user, type);
      reckoned(occasionOf(type, { facts: play.facts, choices: play.choices, throws: play.throws, ...edited }));
      return edited;
    },
  };
}

/** Lets Ité move the rolls on a card whose type says which can be moved. The points are among the card's costs. */
export function withNotches(card: CardType): CardType {
  if (!card.shiftable) return card;
  const choices = group({ ...card.action.choices.fields, spends: list(notchShape), rerolled: flag() });
  const ownEdits = Object.entries(card.edits ?? {}).map(([name, edit]) => [name, withinLimit(edit)]);
  return {
    ...card,
    action: { ...card.action, choices },
    edits: { ...Object.fromEntries(ownEdits), iteStep: step, iteTakeBack: takeBack, iteReroll: reroll },
    reserved: (facts) => [...(card.reserved?.(facts) ?? []), "spends", "rerolled"],
    refunded(play: ItePlay) {
      const plain: ItePlay = card.refunded?.(play) ?? play;
      return plain.choices.spends?.length ? { ...plain, ...withSpends(plain, []) } : plain;
    },
    costs: (played) => [...(card.costs?.(played) ?? []), ...bill(occasionOf(card, played), heroAt)],
    async addendum(view) {
      if (!enabled.get() && !occasionOf(card, view).spends.length) return "";
      return (await import("./notch-view.ts")).drawNotches(card, view);
    },
  };
}
