import type { Change } from "../../core/index.ts";
import { removeCondition, total } from "../../core/index.ts";
import { powerChanges } from "../abilities/riders.ts";
import { trackOn, type AttackFacts } from "../attack.ts";
import type { Limb } from "../data/index.ts";
import type { DerivedData } from "../derived-data.ts";
import type { Defender, Fighter, PreparedActor } from "../fighter.ts";
import { wound } from "../health.ts";
import { addCondition, trackAfter, woundChanges } from "../wounds.ts";
import { ammunitionChanges } from "./ammunition.ts";
import { manoeuvreOf, type AttackChoices } from "./choices.ts";
import type { Blow } from "./explain.ts";
import { isLimb, limbChange, limbStatus } from "./parts.ts";
import { penetrationUsed } from "./ratings.ts";
import { counterChoices } from "./setup.ts";

/** How someone on a card stands now. */
export type StateAt = (uuid: string) => Pick<PreparedActor, "actorData" | "derived">;

/** X-STUN, X-FEINT: a stun lasts for one initiative, and an opening for one strike roll. */
function usedUp({ uuid, stuns, feints }: Fighter, raced: unknown, struck: unknown): Change[] {
  return [...(raced ? stuns : []), ...(struck && feints ? feints.keys : [])].map((key) => removeCondition(uuid, key));
}

export function attackCosts(facts: AttackFacts, choices: AttackChoices, blows: Blow[]): Change[] {
  const struck = blows.some(({ strike, counter }) => strike ?? counter?.strike?.defender);
  return [
    ...usedUp(facts.attacker, true, struck),
    ...facts.targets.flatMap((target, index) => {
      const { initiative, strike, counter } = blows[index] ?? {};
      return usedUp(target, initiative, strike?.defender ?? counter?.strike);
    }),
    ...ammunitionChanges(facts, choices),
  ];
}

/** X-LIMB: the wound stuns and lasts as any other, but comes off the limb's own track. X-BLEED: a lost limb bleeds. */
function limbWound(target: string, limb: Limb, damage: number, cause: string, stateAt: StateAt): Change[] {
  const { actorData, derived } = stateAt(target);
  const before = limbStatus(actorData.system, derived, limb);
  const conditions = woundChanges({ target, track: "pi", damage, cause }, before).filter((change) => "add" in change);
  const isLost = before.state !== "dead" && wound(before, damage).after.state === "dead";
  const bleeding = isLost ? [addCondition(target, `${cause}-bleeding`, { kind: "bleeding" })] : [];
  return [limbChange(target, limb, before, damage), ...conditions, ...bleeding];
}

function wounds(
  { attacker, weapon, power }: AttackFacts,
  { uuid: target }: Defender,
  blow: Blow,
  cause: string,
  stateAt: StateAt,
): Change[] {
  const { part = "body", wall = 0 } = blow;
  const toLimb = isLimb(part) && blow.damage > 0 ? limbWound(target, part, blow.damage, `${cause}-limb`, stateAt) : [];
  const damage = (isLimb(part) ? 0 : blow.damage) + wall;
  if (!damage) return toLimb;
  const { derived } = stateAt(target);
  const { track, plane } = weapon;
  if (!power) return [...toLimb, ...woundChanges({ target, track, damage, cause }, derived.tracks[track])];
  const riders = { ...power, wounds: power.wounds && trackOn(plane, power.wounds) };
  return powerChanges(riders, { user: attacker.uuid, target, effect: damage, cause }, derived);
}

/** X-BLEED. Our ruling: a hit that pierces the body and leaves PI below 0. Bleeding has one pace, so it starts once. */
function bleeds(
  facts: AttackFacts,
  choices: AttackChoices,
  blow: Blow,
  changes: Change[],
  derived: DerivedData,
): boolean {
  if (!facts.revised || !blow.damage || isLimb(blow.part ?? "body")) return false;
  if (derived.statuses.has("bleeding") || total(derived.stats.noVitals) > 0) return false;
  const { value, state } = trackAfter("pi", derived.tracks.pi, changes);
  const isDying = value < Math.min(0, derived.tracks.pi.value) && state !== "dead";
  return isDying && penetrationUsed(facts, choices, facts.attacker.power) !== null;
}

/** X-GRAPPLE, X-FEINT */
function advantages(
  facts: AttackFacts,
  choices: AttackChoices,
  { uuid, disarmable }: Defender,
  blow: Blow,
  cause: string,
): Change[] {
  const { attacker } = facts;
  if (blow.opening) {
    const drop = blow.disarms && disarmable ? [{ target: disarmable.uuid, path: "dropped", delta: 1 }] : [];
    return [addCondition(uuid, `${cause}-opening`, { kind: "feinted", rank: blow.opening }), ...drop];
  }
  const manoeuvre = blow.hit && manoeuvreOf(facts, choices);
  if (manoeuvre === "escape") return (attacker.holds?.keys ?? []).map((key) => removeCondition(attacker.uuid, key));
  if (manoeuvre !== "hold" && manoeuvre !== "mount") return [];
  return [
    addCondition(uuid, `${cause}-hold`, { kind: manoeuvre === "hold" ? "held" : "mounted", holder: attacker.uuid }),
  ];
}

/** What the blows do, worked out against everyone's health as it is now. */
export function attackEffects(
  facts: AttackFacts,
  choices: AttackChoices,
  blows: Blow[],
  cause: string,
  stateAt: StateAt,
): Change[] {
  const { padding, offHand } = choices;
  const striking = padding === "shoes" || padding === "boots" ? "rightLeg" : offHand ? "offArm" : "mainArm";
  const back = blows.reduce((sum, blow) => sum + (blow.back ?? 0), 0);
  const counter = blows[0]?.counter;
  return [
    ...facts.targets.flatMap((target, index) => {
      const blow = blows[index];
      if (!blow) return [];
      const harm = wounds(facts, target, blow, cause, stateAt);
      const own = harm.filter((change) => change.target === target.uuid);
      if (own.length && bleeds(facts, choices, blow, own, stateAt(target.uuid).derived)) {
        harm.push(addCondition(target.uuid, `${cause}-bleeding`, { kind: "bleeding" }));
      }
      return [...harm, ...advantages(facts, choices, target, blow, cause)];
    }),
    ...(back ? limbWound(facts.attacker.uuid, striking, back, `${cause}-back`, stateAt) : []),
    ...(facts.counter && counter
      ? attackEffects(facts.counter, counterChoices(choices, false), [counter], `${cause}-counter`, stateAt)
      : []),
  ];
}
