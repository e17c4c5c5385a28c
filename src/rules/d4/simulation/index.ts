import { conform, group, pool, runSteps, type Dice } from "../../core/index.ts";
import { fightInRounds, fightModel, gapBetween, setState, type Field, type Unit } from "../../core/simulation/index.ts";
import { ACTOR_SHAPES, isLethal, ITEM_SHAPES, itemsOf, reaches, settingsShape, STAGES, STRIKE_STEPS } from "../play.ts";
import type { Being } from "../play.ts";
import { prepareActor, type PreparedActor, type State } from "./prepared-actor.ts";

const TIE_BREAK = pool(1, 1000);
const STANDARD_STAGES = STAGES.filter((kind) => kind === "standard");
const { tiesHit, bleeding, printedAdjustments } = settingsShape.fields;

interface D4Fighter {
  actor: PreparedActor;
  state: State;
  advanced: number;
}

/** One standard stage: an attack, or a move towards a foe who is out of reach. */
function act(field: Field<D4Fighter>, unit: Unit<D4Fighter>, dice: Dice): void {
  const foe = field.targetOf(unit);
  const [own, other] = [unit.fighter, foe.fighter];
  const gap = Math.max(1, gapBetween(field, own, other));
  // One with a reach weapon is taken to keep the room for it.
  const attack = own.actor
    .attacksOn(other.actor)
    .find(({ weapon: { system } }) => reaches(system, Math.max(gap, system.kind === "reach" ? 2 : 0)));
  if (!attack) {
    const metres = Math.min(own.actor.run, gap - 1);
    if (metres <= 0) return;
    own.advanced += metres;
    field.progress();
    field.note?.(unit, "XRPG.Simulator.D4.moves", { metres });
    return;
  }
  const { name, system } = attack.weapon;
  const damage = runSteps(STRIKE_STEPS, attack.strike, dice);
  const data = { target: foe.name, weapon: name || { key: "XRPG.Attack.unarmed" }, damage };
  field.note?.(unit, `XRPG.Simulator.D4.${damage ? "hits" : "misses"}`, data, damage ? "harm" : undefined);
  if (!damage) return;
  field.progress();
  setState(field, foe, other.actor.afterWound(isLethal(system))(other.state)(damage));
}

function inOrder(units: Unit<D4Fighter>[], dice: Dice): Unit<D4Fighter>[] {
  const rolled = units.map((unit) => {
    const roll = dice.roll(unit.fighter.actor.initiative, "actor.initiative");
    return { unit, roll, luck: dice.roll(TIE_BREAK, "actor.tie") };
  });
  return rolled.sort((a, b) => b.roll - a.roll || b.luck - a.luck).map(({ unit }) => unit);
}

export const d4Fights = fightModel({
  actors: ACTOR_SHAPES,
  items: ITEM_SHAPES,
  tactics: group({}),
  rules: group({ d4TiesHit: tiesHit, d4Bleeding: bleeding, d4PrintedAdjustments: printedAdjustments }),
  unit: "rounds",
  muster(being, _, { d4TiesHit: tiesHit, d4Bleeding: bleeding, d4PrintedAdjustments: printedAdjustments }) {
    const actor = prepareActor(being as Being, conform(settingsShape, { tiesHit, bleeding, printedAdjustments }));
    return (): D4Fighter => ({ actor, state: actor.first, advanced: 0 });
  },
  canHarm: (attacker, target) => attacker.actor.attacksOn(target.actor).length > 0,
  fight(field, dice) {
    const order = inOrder(field.units, dice);
    const turns = STANDARD_STAGES.flatMap(() => order);
    fightInRounds(field, {
      turns: () => turns,
      act: (unit) => act(field, unit, dice),
      afterRound: ({ actor, state }) => actor.afterRound(state),
    });
  },
  unmodelled: (actor) => itemsOf(actor, "d4Skill").flatMap(({ name, system }) => (system.kind === "skill" ? [] : name)),
});
