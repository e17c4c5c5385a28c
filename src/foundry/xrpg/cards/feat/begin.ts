import { each, Refusal, total } from "../../../../rules/core/index.ts";
import { ATTRIBUTES, canAct, isAttribute, MAX_TARGETS } from "../../../../rules/xrpg/index.ts";
import type { Attribute, Contender, FeatChoices, FeatFacts, PreparedActor } from "../../../../rules/xrpg/index.ts";
import { prepareActor, preparedTargets } from "../../models/prepared-actors.ts";
import { beginAbilityFeat } from "../abilities/facts.ts";

type Begun = { facts: FeatFacts; choices?: Partial<FeatChoices> };

function contender({ who, derived }: PreparedActor, attribute: Attribute): Contender {
  return { ...who, attribute, rating: derived.stats[attribute] };
}

function beginAlone(prepared: PreparedActor, ref: string): Begun {
  const begun = beginAbilityFeat(prepared, ref);
  if (begun) return begun;
  const attribute = ref.toLowerCase();
  if (!isAttribute(attribute)) throw new Refusal("XRPG.Roll.unknown", { name: ref });
  return { facts: { actor: contender(prepared, attribute) } };
}

/** A lone target can be the rival, and targets can help with a bare attribute. */
export function beginFeat(actor: Actor.Implementation, ref: string): Begun {
  const { facts, choices } = beginAlone(prepareActor(actor), ref);
  const { attribute, secret } = facts.actor;
  const targets = preparedTargets().filter(({ who }) => who.uuid !== actor.uuid);
  if (targets.length > MAX_TARGETS) throw new Refusal("XRPG.Attack.tooManyTargets", { limit: MAX_TARGETS });
  const [first] = targets;
  if (first && targets.length === 1) {
    facts.rival = { ...contender(first, attribute), attributes: each(ATTRIBUTES, (key) => first.derived.stats[key]) };
  }
  // The sum would give away a hidden helper's rating.
  const helpers = targets.filter(({ who, derived }) => !facts.ability && canAct(derived) && (secret || !who.secret));
  if (helpers.length)
    facts.helpers = helpers.map(({ who, derived }) => ({ name: who.name, rating: total(derived.stats[attribute]) }));
  // A target left over from a fight should not turn every feat into a contest.
  return { facts, choices: { ...choices, ...(facts.rival && { opposed: false }) } };
}
