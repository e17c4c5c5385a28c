import { choice, group, keyed, pool, runSteps, switched, total } from "../core/index.ts";
import type { Action, Adjustable, Change, Data, Rating } from "../core/index.ts";
import type { AttackFacts } from "./attack-facts.ts";
import { damageChanges } from "./damage.ts";
import type { Stat } from "./data.ts";
import type { PreparedActor } from "./derived-data.ts";
import { MISS, rollFields, shootDown, STRIKE_STEPS } from "./strike.ts";
import type { Intercepted, Interception, Strike } from "./strike.ts";

export const defenceShape = choice("XRPG.Advanced.Defence", ["none", "dodge", "parry"]);

const attackChoices = group({
  ...rollFields,
  /** By participant. A defence costs an action, so none is made unasked. */
  defences: keyed(defenceShape),
});
export type AttackChoices = Data<typeof attackChoices>;

export interface Blow {
  strike: number;
  /** Absent if no defence was rolled. */
  defence?: number;
  hit: boolean;
  damage: number;
}

export interface AttackOutcome {
  blows: Blow[];
  shots: Intercepted[];
  /** The numbers of the missiles that were not shot down. Any other weapon counts as one. */
  flying: number[];
}

export function adjustable(id: string, who: string, stat: Stat, rating: Rating): Adjustable {
  return { id, who, label: `XRPG.Advanced.Stat.${stat}`, rating };
}

function bonusesOf(facts: AttackFacts, choices: AttackChoices): Map<string, number> {
  const ratings = attack.ratings(facts, choices);
  return new Map(ratings.map(({ id, rating }) => [id, Math.floor(total(switched(id, rating, choices)))]));
}

/** The attack on each target in bare dice, for exact odds and the simulator. */
export function strikesOf(facts: AttackFacts, choices: AttackChoices, missiles = facts.weapon.volley): Strike[] {
  const bonuses = bonusesOf(facts, choices);
  const { strikeDie, strikeTarget } = facts.settings;
  const { count, faces } = facts.weapon.damage;
  return facts.targets.map((_, index) => ({
    strike: pool(1, strikeDie, bonuses.get(`strike${index}`)),
    target: strikeTarget,
    defence: missiles && bonuses.has(`defence${index}`) ? pool(1, strikeDie, bonuses.get(`defence${index}`)) : null,
    defenceId: `target${index}.defence`,
    damage: pool(count * missiles, faces, (bonuses.get("damage") ?? 0) * missiles),
    strikeSteps: choices.shifts.actor ?? 0,
    defenceSteps: choices.shifts[`target${index}`] ?? 0,
  }));
}

export function interceptionsOf(facts: AttackFacts, choices: AttackChoices): Interception[] {
  const bonuses = bonusesOf(facts, choices);
  const { strikeDie, strikeTarget: target } = facts.settings;
  return facts.shooters.map(({ chance }, index) => {
    const who = `shooter${index}`;
    return { who, chance, target, strike: pool(1, strikeDie, bonuses.get(who)), steps: choices.shifts[who] ?? 0 };
  });
}

/** A blow at each target. On a card they share the attacker's dice. */
export const attack: Action<AttackFacts, AttackChoices, AttackOutcome> = {
  choices: attackChoices,
  participants: ({ attacker, targets, shooters }) => ({
    actor: attacker,
    ...Object.fromEntries(targets.map((one, nth) => [`target${nth}`, one])),
    ...Object.fromEntries(shooters.map((one, nth) => [`shooter${nth}`, one])),
  }),
  ratings: ({ damage, targets, shooters }, choices) => [
    ...targets.flatMap(({ strike, defences }, index) => {
      const way = choices.defences[`target${index}`] ?? "none";
      const ratings = [adjustable(`strike${index}`, "actor", "strike", strike)];
      if (way !== "none" && defences[way])
        ratings.push(adjustable(`defence${index}`, `target${index}`, way, defences[way]));
      return ratings;
    }),
    adjustable("damage", "actor", "damage", damage),
    ...shooters.map(({ strike }, nth) => adjustable(`shooter${nth}`, `shooter${nth}`, "strike", strike)),
  ],
  resolve(facts, choices, dice) {
    const shots = interceptionsOf(facts, choices).map((shot) => shootDown(shot, dice));
    const flying = [...Array(facts.weapon.volley).keys()].filter((missile) =>
      shots.every(
        ({ result }, nth) => result === "missed" || (result === "one" && facts.shooters[nth]?.aimedAt !== missile),
      ),
    );
    const blows = strikesOf(facts, choices, flying.length).map((setup) => {
      const seen: Record<string, number> = {};
      const damage = runSteps(STRIKE_STEPS, setup, { roll: (thrown, id) => (seen[id] = dice.roll(thrown, id)) });
      return {
        strike: seen["actor.strike"] ?? 0,
        defence: seen[setup.defenceId],
        hit: damage !== MISS && flying.length > 0,
        damage: Math.max(0, damage),
      };
    });
    return { blows, shots, flying };
  },
  headline: ({ blows }) => blows.reduce((dealt, blow) => dealt + blow.damage, 0),
};

/** A defence costs its action only if there was a strike to answer. */
export function attackCosts(facts: AttackFacts, { blows }: AttackOutcome): Change[] {
  const defenders = facts.targets.filter((_, index) => blows[index]?.defence !== undefined);
  return [facts, ...defenders, ...facts.shooters].flatMap(({ costs }) => costs);
}

/** The wounds, worked out against each target as it is now. */
export function attackEffects(
  { targets, settings }: AttackFacts,
  { blows }: AttackOutcome,
  preparedActorAt: (uuid: string) => PreparedActor,
): Change[] {
  return blows.flatMap(({ damage }, index) =>
    damage && targets[index] ? damageChanges(preparedActorAt(targets[index].uuid), damage, settings) : [],
  );
}
