import { conform, pool, poolRange, total, type Pool } from "../../core/index.ts";
import { firstStateOf, memoize, type ActorState } from "../../core/simulation/index.ts";
import { attack, attackFacts, damageChanges, defencesOf, profileOf, readyWeapons, strikesOf } from "../play.ts";
import type { AttackChoices, Being, Profile, Settings, Strike, Weapon } from "../play.ts";

export type State = ActorState<Being, Profile>;

/** One weapon at one distance. */
export interface PreparedAttack {
  name: string;
  kind: Weapon["kind"];
  actions: number;
  strike: Strike;
}

/** What all the copies of one actor share, from fight to fight. */
export interface PreparedActor {
  first: State;
  initiative: number;
  /** The better of a dodge and a parry, against each kind of weapon. */
  defences: Record<Weapon["kind"], Pool | null>;
  /** Those that reach and can do harm, with the one that does most for each action first. */
  attacksAt(metres: number): PreparedAttack[];
  afterWound(state: State): (damage: number) => State;
}

function worthOf({ strike: { strike, target, damage }, actions }: PreparedAttack): number {
  const { min, max } = poolRange(damage);
  const hits = Math.min(strike.faces, Math.max(0, poolRange(strike).max - target + 1));
  return max > 0 ? (hits * Math.max(1, min + max)) / actions : 0;
}

export function prepareActor(actor: Being, settings: Settings, defends: boolean): PreparedActor {
  const first = firstStateOf<Being, Profile>(actor, {
    profileOf: (being, effects) => profileOf(being, settings, effects),
    healthOf: ({ health: { value } }) => ({ value }),
  });
  const choices = conform(attack.choices) as unknown as AttackChoices;
  const weapons = first.profile.health.value > 0 ? readyWeapons(actor) : [];

  function attacksAt(distance: number): PreparedAttack[] {
    return weapons
      .filter(({ system }) => distance <= system.range)
      .flatMap((weapon) => {
        const { kind, actions } = weapon.system;
        const strikes = strikesOf(attackFacts(first, weapon, [{ ...first, distance }], settings), choices);
        return strikes.map((strike) => ({ name: weapon.name, kind, actions, strike }));
      })
      .filter((one) => worthOf(one) > 0)
      .sort((a, b) => worthOf(b) - worthOf(a));
  }

  function defence(kind: Weapon["kind"]): Pool | null {
    const bonuses = Object.values(defencesOf(first, kind, settings)).map(total);
    return defends && bonuses.length ? pool(1, settings.strikeDie, Math.floor(Math.max(...bonuses))) : null;
  }

  return {
    first,
    initiative: total(first.profile.stats.initiative),
    defences: { melee: defence("melee"), projectile: defence("projectile"), missile: defence("missile") },
    attacksAt: memoize(attacksAt),
    afterWound: memoize((state) => memoize((damage) => state.after(damageChanges(state, damage, settings)))),
  };
}
