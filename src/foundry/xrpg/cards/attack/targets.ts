import { Refusal } from "../../../../rules/core/index.ts";
import { aimedAt, defencesOf, PLAIN_CHOICES, withCounter } from "../../../../rules/xrpg/index.ts";
import type { AttackFacts, PreparedActor, StateAt } from "../../../../rules/xrpg/index.ts";
import { metresBetween } from "../../../shared/adapter/distance.ts";
import { actorAt, tokenAt } from "../../../shared/history/participants.ts";
import { livingModelOf, LIVING_TYPES, prepareActor } from "../../models/prepared-actors.ts";
import { defencesUnderWay } from "./under-way.ts";
import { bareHands } from "./weapons.ts";

/** `uuid` is a token's or an actor's. */
export function preparedActorAt(uuid: string): PreparedActor {
  const token = tokenAt(uuid);
  const actor = token?.actor ?? actorAt(uuid);
  if (!actor) throw new Refusal("XRPG.Card.targetGone");
  return prepareActor(actor, token);
}

export const stateAt: StateAt = (uuid) => {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("XRPG.Card.targetGone");
  return livingModelOf(actor);
};

/** X-SPREAD: a blast at one token also catches those around it, but for hidden ones and the attacker. */
function caught({ attacker, weapon: { radius } }: AttackFacts, targets: PreparedActor[]): PreparedActor[] {
  const [only] = targets;
  const centre = tokenAt(only?.who.token);
  if (radius === null || targets.length > 1 || !only || !centre?.parent) return targets;
  const found = new Map([[only.who.uuid, only]]);
  for (const token of centre.parent.tokens) {
    const { actor, hidden } = token;
    if (!actor || hidden || !LIVING_TYPES.includes(actor.type) || actor.uuid === attacker.uuid) continue;
    const isWithin = (metresBetween(centre, token, "centre", "space") ?? Infinity) <= radius;
    if (isWithin && !found.has(actor.uuid)) found.set(actor.uuid, prepareActor(actor, token));
  }
  return [...found.values()];
}

/** The facts with the target's blow in return, if they do not hold it yet. */
export function countered(facts: AttackFacts): AttackFacts {
  const [target] = facts.targets;
  if (!target || facts.counter) return facts;
  return withCounter(facts, preparedActorAt(target.uuid), preparedActorAt(facts.attacker.uuid), bareHands());
}

/** The facts with these targets, each at its distance and with the defences that it has under way. */
export function withTargets(facts: AttackFacts, targets: PreparedActor[]): AttackFacts {
  const { at, defences } = defencesUnderWay(facts);
  const aimed = { ...aimedAt(facts, caught(facts, targets)), at };
  const from = tokenAt(facts.attacker.token);
  aimed.targets = aimed.targets.map((target) => ({
    ...target,
    metres: target.metres ?? metresBetween(from, tokenAt(target.token)),
    gap: target.gap ?? (metresBetween(from, tokenAt(target.token), "edge") || undefined),
    defending: defences.get(target.uuid)?.size,
  }));
  const [first] = aimed.targets;
  const willCounter = first?.standing === "counter" && defencesOf(aimed, PLAIN_CHOICES, first).includes("counter");
  return willCounter ? countered(aimed) : aimed;
}
