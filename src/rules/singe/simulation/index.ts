import { conform, each, group, pool, runSteps, total, type Dice, type Entity } from "../../core/index.ts";
import { fightInRounds, fightModel, firstStateOf, gapBetween, memoize, setState } from "../../core/simulation/index.ts";
import type { ActorState, Field, Name, Unit } from "../../core/simulation/index.ts";
import { ACTOR_SHAPES, attackFacts, ATTEMPT_STEPS, canAct, dealtBy, initiativeOf, ITEM_SHAPES } from "../index.ts";
import { itemsOf, MISS, profileOf, roundChanges, settingsShape, taskChoices, taskSetup, TRACKS } from "../index.ts";
import { weaponShape, woundChanges } from "../index.ts";
import type { Attempt, Being, Figure, Profile, Settings, Weapon } from "../index.ts";

type State = ActorState<Being, Profile>;

/** One weapon against one kind of foe. */
interface PreparedAttack {
  weapon: Name;
  isMelee: boolean;
  range: number;
  /** The damage of a middling hit, or a trace if only a better one gets through armour. */
  worth: number;
  /** Within and beyond range, at a foe who opposes and at one who is surprised. */
  attempt(isFar: boolean, isUnopposed: boolean): Attempt | undefined;
}

/** What all the copies of one actor share, from fight to fight. */
interface PreparedActor {
  figure: Figure;
  /** Those that can hurt the foe, hardest first. */
  attacksOn(foe: PreparedActor): PreparedAttack[];
  afterWound(state: State): (damage: number) => State;
  afterRound(state: State): State;
}

interface SingeFighter {
  actor: PreparedActor;
  state: State;
  advanced: number;
}

const FISTS = { id: "", name: "", type: "singeWeapon", img: "", system: conform(weaponShape) };
const [MIDDLING_FACE, BEST_FACE] = [15, 20];
const TIE_BREAK = pool(1, 1000);
const { deathAt, limitsHinder } = settingsShape.fields;

function prepareAttack(figure: Figure, weapon: Entity<Weapon>, foe: Figure, settings: Settings): PreparedAttack {
  const facts = attackFacts(figure, weapon, [foe], settings);
  const range = facts.weapon?.range ?? Infinity;
  // Surprise lasts one round, so the fight decides who opposes.
  for (const rival of facts.rivals) rival.opposes = true;
  const attempts = [false, true].flatMap((isFar) =>
    [false, true].map((unopposed) => {
      const choices = conform(taskChoices, { unopposed, distance: isFar && range < 1e6 ? range + 1 : 0 });
      return taskSetup(facts, choices).attempts[0];
    }),
  );
  const through = (face: number): number => dealtBy(face, weapon.system.damage) - (attempts[0]?.armv ?? 0);
  return {
    weapon: weapon.name || { key: "XRPG.Attack.unarmed" },
    isMelee: weapon.system.kind === "melee",
    range,
    worth: through(BEST_FACE) > 0 ? Math.max(0.1, through(MIDDLING_FACE)) : 0,
    attempt: (isFar, isUnopposed) => attempts[2 * Number(isFar) + Number(isUnopposed)],
  };
}

function prepareActor(figure: Figure, settings: Settings): PreparedActor {
  const ready = itemsOf(figure.being, "singeWeapon").filter(({ system }) => system.equipped && system.quantity);
  const weapons = canAct(figure.profile) ? [...ready, FISTS] : [];
  return {
    figure,
    attacksOn: memoize((foe) =>
      weapons
        .map((weapon) => prepareAttack(figure, weapon, foe.figure, settings))
        .filter(({ worth }) => worth > 0)
        .sort((a, b) => b.worth - a.worth),
    ),
    afterWound: memoize((state) => memoize((damage) => state.after(woundChanges(state.who.uuid, damage)))),
    afterRound: memoize((state) => state.after(roundChanges(state, settings))),
  };
}

/** I-ACTIONS: one free move, if it helps, and one attack. */
function act(field: Field<SingeFighter>, unit: Unit<SingeFighter>, dice: Dice): void {
  const foe = field.targetOf(unit);
  const [own, other] = [unit.fighter, foe.fighter];
  const attacks = own.actor.attacksOn(other.actor);
  let gap = gapBetween(field, own, other);
  const wanted = attacks[0]?.isMelee === false ? attacks[0].range : 0;
  const metres = Math.min(gap - wanted, total(own.state.profile.stats.move));
  if (attacks.length > 0 && metres > 0) {
    own.advanced += metres;
    gap -= metres;
    field.progress();
    field.note?.(unit, "XRPG.Simulator.Singe.moves", { metres });
  }
  const attack = attacks.find(({ isMelee }) => gap <= 0 || !isMelee);
  const attempt = attack?.attempt(gap > attack.range, other.state.profile.statuses.has("surprised"));
  if (!attack || !attempt) return;
  const damage = runSteps(ATTEMPT_STEPS, attempt, dice);
  const result = damage === MISS ? "misses" : damage ? "hits" : "stopped";
  const data = { target: foe.name, weapon: attack.weapon, damage };
  field.note?.(unit, `XRPG.Simulator.Singe.${result}`, data, damage > 0 ? "harm" : undefined);
  if (damage <= 0) return;
  field.progress();
  setState(field, foe, other.actor.afterWound(other.state)(damage));
}

/** I-INIT: each hero rolls alone, and each side's foes roll together. */
function inOrder(units: Unit<SingeFighter>[], dice: Dice): Unit<SingeFighter>[] {
  const shared = [0, 1].map(() => total(initiativeOf(false, dice)));
  const rolled = units.map((unit) => {
    const isHero = unit.fighter.state.being.type === "singeCharacter";
    const roll = isHero ? total(initiativeOf(true, dice)) : (shared[unit.side] ?? 0);
    return { unit, roll, luck: dice.roll(TIE_BREAK, "actor.tie") };
  });
  return rolled.sort((a, b) => b.roll - a.roll || a.luck - b.luck).map(({ unit }) => unit);
}

export const singeFights = fightModel({
  actors: ACTOR_SHAPES,
  items: ITEM_SHAPES,
  tactics: group({}),
  rules: group({ singeDeathAt: deathAt, singeLimitsHinder: limitsHinder }),
  unit: "rounds",
  muster(given, _, rules) {
    const settings = conform(settingsShape, { deathAt: rules.singeDeathAt, limitsHinder: rules.singeLimitsHinder });
    const state = firstStateOf<Being, Profile>(given as Being, {
      profileOf: (being, effects) => profileOf(being, settings, effects),
      healthOf: ({ tracks }) => each(TRACKS, (track) => ({ value: tracks[track].value })),
    });
    const actor = prepareActor(state, settings);
    return (): SingeFighter => ({ actor, state, advanced: 0 });
  },
  canHarm: (attacker, target) => attacker.actor.attacksOn(target.actor).length > 0,
  fight(field, dice) {
    const order = inOrder(field.units, dice);
    fightInRounds(field, {
      turns: () => order,
      act: (unit) => act(field, unit, dice),
      afterRound: ({ actor, state }) => actor.afterRound(state),
    });
  },
  unmodelled: ({ type }) => (type === "singeCharacter" ? [{ key: "XRPG.Simulator.Singe.pushes" }] : []),
});
