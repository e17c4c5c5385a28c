import type { Participant } from "../../../rules/core/index.ts";
import { IteEventRoll, type EventFacts } from "./event-card.ts";

/** Leaves out a hero's purse, which a card reads afresh. */
function bare({ uuid, name, img, token, secret }: Participant): Participant {
  return { uuid, name, img, token, secret };
}

export function announce(facts: EventFacts): Promise<unknown> {
  const roll = IteEventRoll.of({ ...facts, actor: bare(facts.actor), others: facts.others.map(bare) }, {});
  return roll.post({ rollMode: "public" }, { sound: undefined });
}
