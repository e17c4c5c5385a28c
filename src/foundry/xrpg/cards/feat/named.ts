import { Refusal, removeCondition, switched, type Change } from "../../../../rules/core/index.ts";
import type { CardType, Played } from "../../../shared/cards/card-type.ts";
import { actorAt } from "../../../shared/history/participants.ts";
import type { Feature } from "../../../shared/rulesets/ruleset.ts";
import { LivingModel } from "../../models/actors.ts";

/** A one-off modifier is used up by the first card on which it counts. Switching it off saves it. */
function costs({ action }: CardType, { facts, choices }: Played): Change[] {
  const participants = action.participants(facts);
  return action.ratings(facts, choices).flatMap(({ id, who, rating }) => {
    const uuid = participants[who]?.uuid ?? "";
    const model = actorAt(uuid)?.system;
    if (!(model instanceof LivingModel)) return [];
    return switched(id, rating, choices).modifiers.flatMap(({ off, once, name = "" }) => {
      if (off || !once) return [];
      if (!model.conditions[once]) throw new Refusal("XRPG.Named.usedUp", { name });
      return removeCondition(uuid, once);
    });
  });
}

export const namedModifiers: Feature = { costs };
