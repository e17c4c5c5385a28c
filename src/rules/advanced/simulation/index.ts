import { conform, each, flag, group, total, type Dice } from "../../core/index.ts";
import { fightInRounds, fightModel, gapBetween, setState, type Field, type Unit } from "../../core/simulation/index.ts";
import { ACTOR_SHAPES, actionsInTurn, compareInitiative, damageStep, defenceStep, evenPlan } from "../index.ts";
import { initiativeOf, ITEM_SHAPES, MISS, readyWeapons, schedule, settingsShape, strikeStep } from "../index.ts";
import type { ActorData, Settings } from "../index.ts";
import {
  METRES_AN_ACTION,
  prepareActor,
  type SimulatedActor,
  type PreparedAttack,
  type State,
} from "./simulated-actor.ts";

const OPTIONS = ["lastingDamage", "dodgeProjectiles", "fractions", "phases", "range"] as const;
const BASE = ["strikeDie", "strikeTarget", "initiativeDie", "highFirst", "pointsPerHealth", "actions"] as const;

interface AdvancedFighter {
  actor: SimulatedActor;
  state: State;
  /** Actions left in this turn. */
  left: number;
  advanced: number;
  /** A slow weapon, and the actions put into it. */
  readying?: string;
  readied: number;
}

const keyOf = (name: string): string => `advanced${name.replace(/^./, (first) => first.toUpperCase())}`;

function settingsOf(rules: Record<string, unknown>): Settings {
  const read = (name: string): unknown => rules[keyOf(name)];
  return conform(settingsShape, { ...each(BASE, read), options: each(OPTIONS, read) });
}

type AdvancedUnit = Unit<AdvancedFighter>;

function strikeAt(
  field: Field<AdvancedFighter>,
  unit: AdvancedUnit,
  foe: AdvancedUnit,
  attack: PreparedAttack,
  dice: Dice,
): void {
  const target = foe.fighter;
  const roll = strikeStep(attack.strike, 0, dice);
  const defence = roll !== MISS && target.left > 0 ? target.actor.defences[attack.kind] : null;
  if (defence) target.left--;
  const damage = damageStep(attack.strike, defenceStep({ ...attack.strike, defence }, roll, dice), dice);
  const verdict = roll === MISS ? "misses" : damage === MISS ? "foiled" : "hits";
  const data = { target: foe.name, weapon: attack.name, damage };
  field.note?.(unit, `XRPG.Simulator.Advanced.${verdict}`, data, damage > 0 ? "harm" : undefined);
  if (damage <= 0) return;
  field.progress();
  setState(field, foe, target.actor.afterWound(target.state)(damage));
}

function canHarm({ actor }: AdvancedFighter): boolean {
  return actor.attacksAt(0).length > 0;
}

function act(field: Field<AdvancedFighter>, unit: AdvancedUnit, dice: Dice): void {
  const { fighter } = unit;
  if (!canHarm(fighter)) return;
  const foe = field.targetOf(unit);
  const gap = gapBetween(field, fighter, foe.fighter);
  const attacks = fighter.actor.rankedAt(gap)(foe.fighter.state.derived.health.value);
  const begun = attacks.find(({ name }) => name === fighter.readying);
  const attack = begun ?? attacks[0];
  fighter.left--;
  if (!attack || (!begun && fighter.actor.closesOn(foe.fighter.actor)(gap))) {
    fighter.advanced += Math.min(gap, METRES_AN_ACTION);
    field.progress();
    field.note?.(unit, "XRPG.Simulator.Advanced.closes", { target: foe.name });
    return;
  }
  fighter.readied = fighter.readying === attack.name ? fighter.readied + 1 : 1;
  fighter.readying = fighter.readied < attack.actions ? attack.name : undefined;
  if (fighter.readying === undefined) strikeAt(field, unit, foe, attack, dice);
  else field.note?.(unit, "XRPG.Simulator.Advanced.readies", { weapon: attack.name });
}

/** A-PHASE: every action of one turn. Those that go on defences meanwhile are not taken. */
function* actionsOf(field: Field<AdvancedFighter>, settings: Settings, dice: Dice): Generator<AdvancedUnit> {
  const order = field.units
    .filter(({ fate }) => fate === "up")
    .map((unit) => {
      const { fighter } = unit;
      fighter.left = actionsInTurn(fighter.state.derived.rate, field.time);
      const initiative = total(initiativeOf(fighter.actor.initiative, settings, dice));
      return { unit, initiative, ...evenPlan(fighter.left) };
    })
    .sort((a, b) => compareInitiative(a.initiative, b.initiative, settings));
  for (const { fighter } of schedule(order, settings)) if (fighter.unit.fighter.left) yield fighter.unit;
}

const { options, ...base } = settingsShape.fields;

export const advancedFights = fightModel({
  actors: ACTOR_SHAPES,
  items: ITEM_SHAPES,
  tactics: group({ dodges: flag() }),
  rules: group(
    Object.fromEntries([
      ...OPTIONS.map((name) => [keyOf(name), options.fields[name]]),
      ...BASE.map((name) => [keyOf(name), base[name]]),
    ]),
  ),
  unit: "rounds",
  muster(actorData, { dodges }, rules) {
    const actor = prepareActor(actorData as ActorData, settingsOf(rules), dodges);
    return (): AdvancedFighter => ({ actor, state: actor.first, left: 0, advanced: 0, readied: 0 });
  },
  canHarm,
  fight(field, dice, rules) {
    const settings = settingsOf(rules);
    fightInRounds(field, { turns: () => actionsOf(field, settings, dice), act: (unit) => act(field, unit, dice) });
  },
  unmodelled: (actor) =>
    readyWeapons(actor as ActorData).some(({ system }) => system.kind === "missile")
      ? [{ key: "XRPG.Setting.advancedMissiles.name" }]
      : [],
});
