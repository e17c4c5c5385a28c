import { conform } from "../conform.ts";
import type { Dice } from "../dice.ts";
import type { PlainActor } from "../plain-document.ts";
import { Refusal } from "../refusal.ts";
import type { Roster } from "./army.ts";
import { Field } from "./field.ts";
import { memoize } from "./memoize.ts";
import type { FightModel, Note } from "./model.ts";
import { checkSize, commonTactics, settingsShape, type Scenario, type Settings, type Side } from "./scenario.ts";

export interface Arena extends Settings {
  /** Runs one fight to its end. */
  fight(dice: Dice, log?: Note[]): Field<unknown>;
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
    // Numbered tokens differ only in name, so they share what is worked out for them.
    const freshOf = memoize(
      (actor: PlainActor) => model.muster(actor, conform(model.tactics, tactics), rules),
      ({ type, system, items }) => JSON.stringify([type, system, items]),
    );
    const members = troops.flatMap(({ actor, count }, troop) => {
      const fresh = freshOf(actor);
      return Array.from({ length: count }, () => ({ name: nameOf(actor.name), troop, fresh }));
    });
    return { members, ...conform(commonTactics, tactics) };
  };
  const rosters = [rosterOf(sides[0]), rosterOf(sides[1])] as const;
  return {
    fight(dice, log) {
      const field = new Field(model, rosters, settings.distance, dice, log);
      model.fight(field, dice, rules);
      return field;
    },
    ...settings,
  };
}
