import { core, xrpg } from "../../../src/rules/index.ts";
import { prepared, item, loaded } from "./actors.ts";

export const weapon = (name: string, system = {}) => item("xrpgWeapon", name, system);
export const fist = weapon("Fist", xrpg.UNARMED);
export const sword = weapon("Sword", { strike: 1, parry: 1, power: 1, thrust: 2, throw: -2, weight: 2 });
export const trained = (rank = 2, covers = ["unarmed", "melee"]) =>
  item("xrpgProficiency", "Training", { covers, rank });
export const foe = (system = {}, items = [], name = "foe") => prepared(system, items, name);
export const marked = (kind: string, rank = 1) => ({ conditions: { mark: { kind, rank } } });
export const gifted = (stat: string, value = 1) => item("xrpgAbility", stat, { grants: [{ stat, value }] });

/** An attack ready to be looked at or rolled. A throw is named `strike` for the attacker, `0.strike` for a target. */
export function bout(
  attacker: xrpg.PreparedActor,
  arm,
  targets,
  given = {},
  amend = (facts: xrpg.AttackFacts) => facts,
) {
  const everyone: xrpg.PreparedActor[] = [attacker, targets].flat();
  const facts = JSON.parse(JSON.stringify(amend(xrpg.attackFacts(attacker, arm, [targets].flat()))));
  const choices = core.conform(xrpg.attackChoices, given);
  const exchanges = xrpg.blowSetups(facts, choices).map(({ exchange }) => exchange);
  const roll = (totals: Record<string, number>) => {
    const ids = Object.entries(totals).map(([id, total]) => [id.includes(".") ? `target${id}` : `actor.${id}`, total]);
    const blows = xrpg.attack.resolve(facts, choices, loaded(Object.fromEntries(ids)));
    const stateAt = (uuid: string) => everyone.find(({ who }) => who.uuid === uuid);
    return {
      ...blows[0],
      blows,
      costs: xrpg.attackCosts(facts, choices, blows),
      effects: xrpg.attackEffects(facts, choices, blows, "c", stateAt),
      seconds: xrpg.attackSeconds(facts, choices, blows),
    };
  };
  const [first] = exchanges;
  const numbers = first && [first.attacker.dexterity, first.attacker.skill, first.power];
  return { ...first, facts, choices, exchanges, numbers, roll };
}

/** Neither side leads. */
export const level = { initiative: 4, "0.initiative": 4 };
