import type { Change, RollStep } from "../core/index.ts";
import { LOCATIONS, ZONE_OF, type Location, type Part, type Zone } from "./data/index.ts";
import { D10, gradeOf, rollTrial, type Trial } from "./roll.ts";

export interface ArmourValue<Value = number> {
  absorbs: Value;
  /** Turns this much of what gets through from lethal to non-lethal. */
  converts: Value;
}

export interface Marks {
  lethal: number;
  nonLethal: number;
}

/** C-BODY: 3 and 4 are the same place. */
export function locationOf(face: number): Location {
  return LOCATIONS[face - (face > 3 ? 2 : 1)] ?? "torso";
}

/** One attack in bare numbers. */
export interface Strike extends Trial {
  damage: number;
  lethal: boolean;
  armour: Record<Zone, ArmourValue>;
}

/** What the steps leave when the attack fails. */
export const MISS = -1;

/** Leaves the damage before armour, or `MISS`. */
export function damageAt({ damage }: Strike, grade: number): number {
  return grade > 0 ? damage + grade - 1 : MISS;
}

export const hitStep: RollStep<Strike> = (strike, _, dice) =>
  damageAt(strike, gradeOf(strike, rollTrial(strike, dice)));

/** Leaves the damage and the place in one number, which `placeIn` and `marksIn` read; or `MISS`. */
export const locationStep: RollStep<Strike> = (_, damage, dice) =>
  damage === MISS ? MISS : damage * 10 + dice.roll(D10, "actor.location") - 1;

export function placeIn(hit: number): Location {
  return locationOf((hit % 10) + 1);
}

/** Our default damage rule: all that armour does not absorb is impairment. */
export function marksThrough(damage: number, isLethal: boolean, { absorbs, converts }: ArmourValue): Marks {
  const through = Math.max(0, damage - absorbs);
  const lethal = isLethal ? Math.max(0, through - converts) : 0;
  return { lethal, nonLethal: through - lethal };
}

export function marksIn({ armour, lethal }: Strike, hit: number): Marks {
  return marksThrough(hit === MISS ? 0 : Math.floor(hit / 10), lethal, armour[ZONE_OF[placeIn(hit)]]);
}

/** Leaves the impairment, or `MISS`. */
export const impairmentStep: RollStep<Strike> = (strike, hit) => {
  const { lethal, nonLethal } = marksIn(strike, hit);
  return hit === MISS ? MISS : lethal + nonLethal;
};

export const STRIKE_STEPS = [hitStep, locationStep, impairmentStep] as const;

/** Marks below 0 heal. */
export function woundChanges(target: string, part: Part, marks: Marks): Change[] {
  return (["lethal", "nonLethal"] as const)
    .filter((kind) => marks[kind])
    .map((kind) => ({ target, path: `body.${part}.${kind}`, delta: marks[kind] }));
}
