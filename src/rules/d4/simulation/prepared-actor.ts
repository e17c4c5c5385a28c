import { conform, oddsOfSteps, type Entity, type Pool } from "../../core/index.ts";
import { firstStateOf, memoize, type ActorState } from "../../core/simulation/index.ts";
import { speedsOf } from "../movement.ts";
import { attackChoices, attackFacts, canAct, damageChanges, initiativeOf, inUse, isImmune, itemsOf } from "../play.ts";
import { profileOf, roundEndChanges, STRIKE_STEPS, strikesOf, unarmed } from "../play.ts";
import type { Being, Figure, Profile, Settings, Strike, Weapon } from "../play.ts";

export type State = ActorState<Being, Profile>;

/** One weapon against one kind of foe. */
export interface PreparedAttack {
  weapon: Entity<Weapon>;
  strike: Strike;
  mean: number;
}

/** What all the copies of one actor share, from fight to fight. */
export interface PreparedActor {
  first: State;
  initiative: Pool;
  /** Metres in one move. */
  run: number;
  /** Those that can do harm, the best first. */
  attacksOn(foe: PreparedActor): PreparedAttack[];
  afterWound(isLethal: boolean): (state: State) => (damage: number) => State;
  afterRound(state: State): State;
}

const PLAIN = conform(attackChoices);

function attacksOf(figure: Figure, target: Figure, settings: Settings): PreparedAttack[] {
  if (!canAct(figure.profile)) return [];
  return [...inUse(itemsOf(figure.being, "d4Weapon")), unarmed("")]
    .filter(({ system }) => !isImmune(target.being, [system.damageType]))
    .flatMap((weapon) =>
      strikesOf(attackFacts(figure, weapon, [target], settings), PLAIN).map((strike) => ({
        weapon,
        strike,
        mean: oddsOfSteps(STRIKE_STEPS, strike).result.mean(),
      })),
    )
    .filter(({ mean }) => mean > 0)
    .sort((a, b) => b.mean - a.mean);
}

export function prepareActor(actor: Being, settings: Settings): PreparedActor {
  const first = firstStateOf<Being, Profile>(actor, {
    profileOf: (being, effects) => profileOf(being, settings, effects),
    healthOf: ({ health: { value }, altered }, { system }) => ({ ...system.health, value, altered }),
  });
  return {
    first,
    initiative: initiativeOf(first, settings).pool,
    run: canAct(first.profile) ? speedsOf(first).run : 0,
    attacksOn: memoize((foe) => attacksOf(first, foe.first, settings)),
    afterWound: memoize((isLethal) =>
      memoize((state) => memoize((damage) => state.after(damageChanges(state, damage, isLethal)))),
    ),
    afterRound: memoize((state) => state.after(roundEndChanges(state, settings))),
  };
}
