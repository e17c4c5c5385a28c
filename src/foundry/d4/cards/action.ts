import { Refusal, type Change, type Participant } from "../../../rules/core/index.ts";
import { ActionRoll } from "../../shared/cards/action-roll.ts";
import { dicelessCard } from "../../shared/cards/diceless.ts";
import { turnCosts, withTurnNow, type Turn } from "../combat/turn.ts";

export interface ActionFacts {
  actor: Participant;
  title: string;
  img: string;
  /** For everyone. */
  chips?: string[];
  /** For those who know the actor's numbers. */
  note?: string;
  /** What it costs the actor. */
  changes?: Change[];
  turn?: Turn;
}

const actionCard = dicelessCard<ActionFacts>({
  type: "d4Action",
  template: "d4/card",
  participants: ({ actor }) => ({ actor }),
  present: ({ facts: { chips, note }, who }) => ({ chips, note: who("actor").known && note }),
  refresh: ({ facts }) => withTurnNow(facts, facts.actor.uuid),
  check({ turn }) {
    if (turn?.obstacle) throw new Refusal(turn.obstacle);
  },
  costs: ({ facts: { actor, changes = [], turn }, id }) => [
    ...changes.filter(({ target }) => target === actor.uuid),
    ...turnCosts(id, turn),
  ],
});

export class D4ActionRoll extends ActionRoll {
  static override card = actionCard;
}
