import { group, pool, total, type Dice } from "../../core/index.ts";
import { fightInRounds, fightModel, gapBetween, type Field, type Unit } from "../../core/simulation/index.ts";
import { withChanges } from "../../core/with-changes.ts";
import { ACTOR_SHAPES, canAct, hitStep, ITEM_SHAPES, itemsOf, locationStep, marksIn, MISS } from "../index.ts";
import { neededRoll, passes, placeIn, taskRulesShape, woundChanges } from "../index.ts";
import type { Being, Figure } from "../index.ts";
import { prepareActor, type PreparedActor, type PreparedAttack } from "./prepared-actor.ts";

interface CorpsFighter {
  actor: PreparedActor;
  /** As the fight found it. Wounds fall in too many ways for each state to be kept, so they land on `body` alone. */
  state: Figure;
  body: Being["system"]["body"];
  advanced: number;
}

const TIE_BREAK = pool(1, 1000);
const { difficulty, taskBase, taskStep } = taskRulesShape.fields;

function neededBy({ actor, state, body }: CorpsFighter, { skill, difficulty, uses }: PreparedAttack): number {
  let fresh = 0;
  for (const part of uses) fresh += body[part].lethal + body[part].nonLethal - state.profile.impairments[part];
  return neededRoll(skill, difficulty + fresh, actor.rules);
}

/** The attack with the most impairment on average, if any can work. */
function bestAttack(fighter: CorpsFighter, foe: CorpsFighter, isInReach: boolean): PreparedAttack | undefined {
  let [best, most] = [undefined as PreparedAttack | undefined, 0];
  for (const attack of fighter.actor.attacksOn(foe.actor)) {
    const worth = attack.ranged || isInReach ? attack.worth * neededBy(fighter, attack) : 0;
    if (worth > most) [best, most] = [attack, worth];
  }
  return best;
}

/**
 * Our policy, since no rule drops a fighter: each wound calls for a HLT task against all their impairment. Failing it
 * is death if the lethal marks alone would leave no chance.
 */
function endure(field: Field<CorpsFighter>, unit: Unit<CorpsFighter>, dice: Dice): void {
  const { actor, state, body } = unit.fighter;
  const wounds = Object.values(body);
  const lethal = wounds.reduce((sum, wound) => sum + wound.lethal, 0);
  const marks = wounds.reduce((sum, wound) => sum + wound.nonLethal, lethal);
  const health = state.profile.health.value;
  if (passes({ needed: neededRoll(health, marks, actor.rules), shift: 0 }, dice, "target.health")) return;
  field.note?.(unit, "XRPG.Simulator.Corps.fails", { health, marks });
  field.fall(unit, neededRoll(health, lethal, actor.rules) ? "down" : "dead");
}

function act(field: Field<CorpsFighter>, unit: Unit<CorpsFighter>, dice: Dice): void {
  const foe = field.targetOf(unit);
  const [own, other] = [unit.fighter, foe.fighter];
  const gap = gapBetween(field, own, other);
  const attack = bestAttack(own, other, gap <= 0);
  if (!attack) {
    const metres = Math.min(gap, total(own.state.profile.stats.speed));
    if (metres <= 0) return;
    own.advanced += metres;
    field.progress();
    return field.note?.(unit, "XRPG.Simulator.Corps.runs", { metres });
  }
  const strike = { ...attack.strike, needed: neededBy(own, attack) };
  const hit = locationStep(strike, hitStep(strike, 0, dice), dice);
  const wound = marksIn(strike, hit);
  const marks = wound.lethal + wound.nonLethal;
  const data = { target: foe.name, weapon: attack.name };
  if (!marks) return field.note?.(unit, `XRPG.Simulator.Corps.${hit === MISS ? "misses" : "stopped"}`, data);
  const part = placeIn(hit);
  other.body = withChanges({ body: other.body }, woundChanges(other.state.who.uuid, part, wound)).body;
  field.progress();
  field.note?.(
    unit,
    "XRPG.Simulator.Corps.hits",
    { ...data, marks, place: { key: `XRPG.Corps.Part.${part}` } },
    "harm",
  );
  endure(field, foe, dice);
}

export const corpsFights = fightModel({
  actors: ACTOR_SHAPES,
  items: ITEM_SHAPES,
  tactics: group({}),
  rules: group({ corpsDifficulty: difficulty, corpsTaskBase: taskBase, corpsTaskStep: taskStep }),
  unit: "rounds",
  policy: "XRPG.Simulator.Corps.policy",
  muster(being, _, { corpsDifficulty: difficulty, corpsTaskBase: taskBase, corpsTaskStep: taskStep }) {
    const actor = prepareActor(being as Being, { difficulty, taskBase, taskStep, outOfCombat: 0 });
    return (): CorpsFighter => ({ actor, state: actor.first, body: actor.first.being.system.body, advanced: 0 });
  },
  canHarm: (attacker, target) => canAct(attacker.state.profile) && Boolean(bestAttack(attacker, target, true)),
  fight(field, dice) {
    const order = field.units
      .map((unit) => ({ unit, luck: dice.roll(TIE_BREAK, "actor.tie") }))
      .sort((a, b) => b.unit.fighter.actor.initiative - a.unit.fighter.actor.initiative || a.luck - b.luck)
      .map(({ unit }) => unit);
    fightInRounds(field, { turns: () => order, act: (unit) => act(field, unit, dice) });
  },
  unmodelled: (actor) => [...itemsOf(actor, "corpsTrait"), ...itemsOf(actor, "corpsPower")].map(({ name }) => name),
});
