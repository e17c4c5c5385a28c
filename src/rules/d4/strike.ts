import type { Pool, RollStep } from "../core/index.ts";
import { shifted } from "./roll.ts";

/** One attack in bare dice, with every modifier already counted. */
export interface Strike {
  attack: Pool;
  defence: Pool;
  damage: Pool;
  /** The id of the defender's throw. */
  defenceId: string;
  tiesHit: boolean;
  /** Steps of Ité in the attacker's favour. */
  steps: number;
}

/** Leaves the attack roll. */
export const attackStep: RollStep<Strike> = ({ attack }, _, dice) => dice.roll(attack, "actor.attack");

/** Leaves 1 for a hit and 0 for a miss. */
export const defenceStep: RollStep<Strike> = ({ defence, defenceId, tiesHit, steps }, attack, dice) =>
  Number(shifted(attack + Number(tiesHit) > dice.roll(defence, defenceId), steps));

/** D-DAMAGE: leaves the damage, which is at least 1 on a hit. */
export const damageStep: RollStep<Strike> = ({ damage }, hit, dice) =>
  hit && Math.max(1, dice.roll(damage, "actor.damage"));

export const STRIKE_STEPS = [attackStep, defenceStep, damageStep] as const;
