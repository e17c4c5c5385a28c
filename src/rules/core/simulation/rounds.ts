import type { Unit } from "./army.ts";
import type { Field } from "./field.ts";

/** A fighter in a game that is played in rounds. */
export interface RoundFighter {
  state: { derived: { statuses: ReadonlySet<string> } };
  /** Metres moved toward the other side. */
  advanced: number;
}

export interface RoundRules<Fighter extends RoundFighter> {
  /** The turns of the round that begins, in order. Those of the fallen are skipped. */
  turns(): Iterable<Unit<Fighter>>;
  act(unit: Unit<Fighter>): void;
  /** What the end of a round makes of someone, standing or not. */
  afterRound?(fighter: Fighter): Fighter["state"];
}

/** Gives a fighter a new state, and takes it out of the fight if its game says that it is unconscious or dead. */
export function setState<Fighter extends RoundFighter>(
  field: Field<Fighter>,
  unit: Unit<Fighter>,
  state: Fighter["state"],
): void {
  unit.fighter.state = state;
  const { statuses } = state.derived;
  if (statuses.has("dead")) field.fall(unit, "dead");
  else if (statuses.has("unconscious")) field.fall(unit, "down");
}

export function gapBetween(field: Pick<Field<unknown>, "distance">, one: RoundFighter, other: RoundFighter): number {
  return Math.max(0, field.distance - one.advanced - other.advanced);
}

export function fightInRounds<Fighter extends RoundFighter>(field: Field<Fighter>, rules: RoundRules<Fighter>): void {
  for (const unit of field.units) setState(field, unit, unit.fighter.state);
  while (!field.isOver) {
    field.time++;
    for (const unit of rules.turns()) {
      if (unit.fate !== "up") continue;
      if (field.goesOn()) rules.act(unit);
      if (field.isOver) return;
    }
    for (const unit of field.units) {
      const state = rules.afterRound?.(unit.fighter);
      if (state && state !== unit.fighter.state) setState(field, unit, state);
    }
  }
}
