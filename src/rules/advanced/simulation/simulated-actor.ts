import { conform, pool, poolRange, total, type Pool } from "../../core/index.ts";
import { firstStateOf, gainsByClosing, memoize, type ActorState } from "../../core/simulation/index.ts";
import {
  actionsInTurn,
  attack,
  attackFacts,
  damageChanges,
  defencesOf,
  derivedDataOf,
  readyWeapons,
  strikesOf,
} from "../index.ts";
import type { AttackChoices, ActorData, DerivedData, Settings, Strike, Weapon } from "../index.ts";

export type State = ActorState<ActorData, DerivedData>;

/** Our ruling: the text has no movement. */
export const METRES_AN_ACTION = 10;

/** One weapon at one distance. */
export interface PreparedAttack {
  name: string;
  kind: Weapon["kind"];
  actions: number;
  strike: Strike;
}

/** What all the copies of one actor share, from fight to fight. */
export interface SimulatedActor {
  first: State;
  initiative: number;
  /** The better of a dodge and a parry, against each kind of weapon. */
  defences: Record<Weapon["kind"], Pool | null>;
  /** Those that reach and can do harm. */
  attacksAt(metres: number): PreparedAttack[];
  /** The same, with first the one that does most for each action to a foe with so many damage points left. */
  rankedAt(metres: number): (health: number) => PreparedAttack[];
  closesOn(foe: SimulatedActor): (gap: number) => boolean;
  afterWound(state: State): (damage: number) => State;
}

/** About the share of a foe's damage points that one action takes. The last hit wastes about half of its damage. */
function threatOf({ strike: { strike, target, damage }, actions }: PreparedAttack, health: number): number {
  const { min, max } = poolRange(damage);
  const hits = Math.min(strike.faces, Math.max(0, poolRange(strike).max - target + 1)) / strike.faces;
  const mean = max > 0 ? Math.max(1, min + max) / 2 : 0;
  return (hits * mean) / (Math.max(1, health) + mean / 2) / actions;
}

/** Over enough turns for half or a third of an action to count. */
function actionsOf({ first }: SimulatedActor): number {
  const turns = Array.from({ length: 60 }, (_, turn) => actionsInTurn(first.derived.rate, turn + 1));
  return turns.reduce((sum, actions) => sum + actions) / turns.length;
}

function turnThreatOf(actor: SimulatedActor, foe: SimulatedActor): (gap: number) => number {
  const [actions, health] = [actionsOf(actor), foe.first.derived.health.value];
  return (gap) => actions * Math.max(0, ...actor.attacksAt(gap).map((attack) => threatOf(attack, health)));
}

export function prepareActor(actor: ActorData, settings: Settings, defends: boolean): SimulatedActor {
  const first = firstStateOf<ActorData, DerivedData>(actor, {
    derivedDataOf: (actorData, effects) => derivedDataOf(actorData, settings, effects),
    healthOf: ({ health: { value } }) => ({ value }),
  });
  const choices = conform(attack.choices) as unknown as AttackChoices;
  const weapons = first.derived.health.value > 0 ? readyWeapons(actor) : [];

  function attacksAt(distance: number): PreparedAttack[] {
    return weapons
      .filter(({ system }) => distance <= system.range)
      .flatMap((weapon) => {
        const { kind, actions } = weapon.system;
        const strikes = strikesOf(attackFacts(first, weapon, [{ ...first, distance }], settings), choices);
        return strikes.map((strike) => ({ name: weapon.name, kind, actions, strike }));
      })
      .filter((one) => threatOf(one, 1) > 0);
  }

  function defence(kind: Weapon["kind"]): Pool | null {
    const bonuses = Object.values(defencesOf(first, kind, settings)).map(total);
    return defends && bonuses.length ? pool(1, settings.strikeDie, Math.floor(Math.max(...bonuses))) : null;
  }

  const prepared: SimulatedActor = {
    first,
    initiative: total(first.derived.stats.initiative),
    defences: { melee: defence("melee"), projectile: defence("projectile"), missile: defence("missile") },
    attacksAt: memoize(attacksAt),
    rankedAt: memoize((metres) =>
      memoize((health) => prepared.attacksAt(metres).toSorted((a, b) => threatOf(b, health) - threatOf(a, health))),
    ),
    closesOn: memoize((foe) => {
      const metres = METRES_AN_ACTION * actionsOf(prepared);
      const exchange = { ownThreat: turnThreatOf(prepared, foe), foeThreat: turnThreatOf(foe, prepared), metres };
      return memoize((gap) => gainsByClosing(gap, exchange));
    }),
    afterWound: memoize((state) => memoize((damage) => state.after(damageChanges(state, damage, settings)))),
  };
  return prepared;
}
