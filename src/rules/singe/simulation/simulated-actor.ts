import { conform, oddsOfSteps, total, type PlainDocument } from "../../core/index.ts";
import { gainsByClosing, memoize, type ActorState, type Name } from "../../core/simulation/index.ts";
import { armsOf, attackFacts, ATTEMPT_STEPS, canAct, roundChanges, taskChoices, taskSetup } from "../index.ts";
import { woundChanges } from "../index.ts";
import type { Attempt, ActorData, PreparedActor, DerivedData, Settings, Weapon } from "../index.ts";

export type State = ActorState<ActorData, DerivedData>;

/** One weapon against one kind of foe, at one distance. */
interface PreparedAttack {
  weapon: Name;
  attempt: Attempt;
  /** The share of the foe's STUN that it takes on average. */
  threat: number;
}

/** How to fight one kind of foe. */
interface ChoiceOfAttack {
  canHarm: boolean;
  bestAt(gap: number): PreparedAttack | undefined;
  closesFrom(gap: number): boolean;
}

/** What all the copies of one actor share, from fight to fight. */
export interface SimulatedActor {
  prepared: PreparedActor;
  move: number;
  against(foe: SimulatedActor): ChoiceOfAttack;
  afterWound(state: State): (damage: number) => State;
  afterRound(state: State): State;
}

/** Counting the odds is slow, and most distances give the same attempt. */
const meanDamage = memoize(
  (attempt: Attempt) =>
    oddsOfSteps(ATTEMPT_STEPS, attempt)
      .result.map((damage) => Math.max(0, damage))
      .mean(),
  (attempt) => JSON.stringify(attempt),
);

function attacksAt(
  prepared: PreparedActor,
  weapon: PlainDocument<Weapon>,
  foe: PreparedActor,
  settings: Settings,
  gap: number,
): PreparedAttack[] {
  const facts = attackFacts(prepared, weapon, [foe], settings);
  if (gap > (facts.weapon?.maxRange ?? 0)) return [];
  // Surprise lasts one round, so the fight decides who opposes.
  for (const rival of facts.rivals) rival.opposes = true;
  const stun = Math.max(1, foe.derived.tracks.stun.value);
  return taskSetup(facts, conform(taskChoices, { distance: gap })).attempts.map((attempt) => {
    // A hit that deals more than the foe has left is worth no more for it.
    const damage = attempt.damage && Math.min(attempt.damage, stun + attempt.armv);
    return {
      weapon: weapon.name || { key: "XRPG.Attack.unarmed" },
      attempt,
      threat: meanDamage({ ...attempt, damage }) / stun,
    };
  });
}

export function prepareActor(prepared: PreparedActor, settings: Settings): SimulatedActor {
  const weapons = canAct(prepared.derived) ? armsOf(prepared.actorData) : [];
  const actor: SimulatedActor = {
    prepared,
    move: total(prepared.derived.stats.move),
    against: memoize((foe) => {
      const ranked = memoize((gap: number) =>
        weapons
          .flatMap((weapon) => attacksAt(prepared, weapon, foe.prepared, settings, gap))
          .filter(({ threat }) => threat > 0)
          .sort((a, b) => b.threat - a.threat),
      );
      const exchange = {
        ownThreat: (gap: number) => ranked(gap)[0]?.threat ?? 0,
        foeThreat: (gap: number) => foe.against(actor).bestAt(gap)?.threat ?? 0,
        metres: actor.move,
        movesFreely: true,
      };
      return {
        canHarm: ranked(0).length > 0,
        bestAt: (gap) => ranked(gap)[0],
        closesFrom: memoize((gap) => gainsByClosing(gap, exchange)),
      };
    }),
    afterWound: memoize((state) => memoize((damage) => state.after(woundChanges(state.who.uuid, damage)))),
    afterRound: memoize((state) => state.after(roundChanges(state, settings))),
  };
  return actor;
}
