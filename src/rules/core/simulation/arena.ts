import { conform } from "../conform.ts";
import type { Dice } from "../dice.ts";
import { Refusal } from "../refusal.ts";
import type { Roster, Unit } from "./army.ts";
import { Field } from "./field.ts";
import type { FightModel, Fresh, Note } from "./model.ts";
import {
  checkSize,
  commonTactics,
  headcount,
  settingsShape,
  type Scenario,
  type Settings,
  type Side,
} from "./scenario.ts";

export interface Arena extends Settings {
  /** Runs one fight to its end. The next one clears the field. */
  fight(dice: Dice, log?: Note[]): Field<unknown>;
  units: readonly Unit<unknown>[];
}

/** Those who share a name are numbered. */
function namer(sides: readonly Side[]): (name: string) => string {
  const totals = new Map<string, number>();
  const given = new Map<string, number>();
  for (const { actor, count } of sides.flatMap(({ troops }) => troops)) {
    totals.set(actor.name, (totals.get(actor.name) ?? 0) + count);
  }
  return (name) => {
    given.set(name, (given.get(name) ?? 0) + 1);
    return totals.get(name) === 1 ? name : `${name} ${given.get(name)}`;
  };
}

/** Checks a scenario and readies its fighters. Whatever is past a limit is refused here, before any fight. */
export function arenaOf(model: FightModel, scenario: Scenario): Arena {
  const settings = conform(settingsShape, scenario);
  const rules = conform(model.rules, scenario.rules);
  const { sides } = scenario;
  for (const { troops } of sides) {
    if (troops.length === 0) throw new Refusal("XRPG.Simulator.emptySide");
    checkSize(troops);
  }
  const nameOf = namer(sides);
  const rosterOf = ({ troops, tactics }: Side): Roster<unknown> => {
    // Numbered tokens differ only in name, and each kind must learn how it fares against each other kind.
    const kinds = new Map<string, Fresh<unknown>>();
    const members = troops.flatMap(({ actor, count }, troop) => {
      const kind = JSON.stringify([actor.type, actor.system, actor.items]);
      const fresh = kinds.get(kind) ?? model.muster(actor, conform(model.tactics, tactics), rules);
      kinds.set(kind, fresh);
      return Array.from({ length: count }, () => ({ name: nameOf(actor.name), troop, fresh }));
    });
    const starts = troops.map((_, troop) => headcount(troops.slice(0, troop)));
    // Adding keys to a copy would give each roster a hidden class of its own, and V8 would recompile the fight for it.
    return { members, starts, ...conform(commonTactics, tactics) };
  };
  const field = new Field(model, [rosterOf(sides[0]), rosterOf(sides[1])], settings.distance);
  return {
    fight(dice, log) {
      field.open(dice, log);
      model.fight(field, dice, rules);
      return field;
    },
    units: field.units,
    ...settings,
  };
}
