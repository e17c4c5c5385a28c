import { core, xrpg } from "../../../src/rules/index.ts";

export function item(type: keyof typeof xrpg.ITEM_SHAPES, name: string, system = {}) {
  return { id: name, name, type, img: "", system: core.conform(xrpg.ITEM_SHAPES[type], system) };
}

export function prepared(system = {}, items = [], uuid = "someone"): xrpg.PreparedActor {
  const who = { uuid, name: uuid, img: "" };
  const actorData = { ...who, id: uuid, type: "xrpgCharacter", system: core.conform(xrpg.livingShape, system), items };
  return { who, actorData, derived: xrpg.derivedDataOf(actorData) };
}

/** Dice that give these totals by id, and fail on a throw that is not listed or a total that its die cannot show. */
export function loaded(totals: Record<string, number>): core.Dice {
  return {
    roll(pool, id) {
      const { min, max } = core.poolRange(pool);
      const total = totals[id] ?? NaN;
      if (!(total >= min && total <= max)) throw new Error(`${id} rolls ${core.formulaOf(pool)}, not ${total}.`);
      return total;
    },
  };
}

/** Every way in which a rule of single dice can fall, each with one chance in `outOf`. */
export function everyOutcome<T>(rule: (dice: core.Dice) => T, record: core.Throw[] = [], outOf = 1) {
  const result = core.replay(rule, record);
  if (!result.need) return [{ outcome: result.outcome, outOf }];
  const { id, pool } = result.need;
  return Array.from({ length: pool.faces }, (_, face) => {
    const thrown = { id, faces: pool.faces, results: [face + 1], grains: [0] };
    return everyOutcome(rule, [...record, thrown], outOf * pool.faces);
  }).flat();
}

/** One attack, as a rule that waits for its dice. */
export function blowOf(attacker: xrpg.PreparedActor, weapon, target: xrpg.PreparedActor, choices = {}) {
  const facts = xrpg.attackFacts(attacker, weapon, [target]);
  return (dice: core.Dice) => xrpg.attack.resolve(facts, core.conform(xrpg.attackChoices, choices), dice)[0];
}
