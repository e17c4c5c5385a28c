import type { Dice } from "../dice.ts";
import type { PlainActor, Shapes } from "../plain-document.ts";
import type { Data, GroupShape } from "../shape.ts";
import type { Field } from "./field.ts";

export type SideIndex = 0 | 1;

/** A user's own text, or a translation key. */
export type Name = string | { key: string };

/** One line of a replay. `at` is in the model's unit of time, and `key` is a translation key. */
export interface Note {
  at: number;
  side: SideIndex;
  key: string;
  data: Record<string, Name | number>;
  /** `harm` and `fall` stand out from the rest. */
  tone?: "harm" | "fall";
}

/** Makes one body's fighter for one fight. */
export type Fresh<Fighter> = () => Fighter;

/** What a ruleset gives the simulator. `Fighter` is one body's state during one fight. */
export interface FightModel<
  Fighter = unknown,
  Tactics extends GroupShape = GroupShape,
  Rules extends GroupShape = GroupShape,
> {
  actors: Shapes;
  items: Shapes;
  /** What each side chooses, besides its targets and morale: numbers, flags and choices. */
  tactics: Tactics;
  /** The world's settings that bear on a fight, under their own keys: numbers, flags and choices. */
  rules: Rules;
  /** What a fight's length is counted in. */
  unit: "seconds" | "rounds";
  /** A translation key for a policy of ours that every result rests on. Reports show it. */
  policy?: string;
  /**
   * Does the slow work once for all on a side who differ only in name and image. What it returns makes a fresh
   * fighter for each body in each fight.
   */
  muster(actor: PlainActor, tactics: Data<Tactics>, rules: Data<Rules>): Fresh<Fighter>;
  /** False only if no dice could do it. It ends a hopeless fight early, and steers fighters to foes they can hurt. */
  canHarm(attacker: Fighter, target: Fighter): boolean;
  /** Fights for as long as `field.goesOn()`, keeping `field.time` up to date. */
  fight(field: Field<Fighter>, dice: Dice, rules: Data<Rules>): void;
  /** The names of what an actor has that could sway a fight and that the model leaves out. */
  unmodelled(actor: PlainActor): Name[];
}

/** Lets the compiler infer a model's types, and then hides them. */
export function fightModel<Fighter, Tactics extends GroupShape, Rules extends GroupShape>(
  model: FightModel<Fighter, Tactics, Rules>,
): FightModel {
  return model as unknown as FightModel;
}
