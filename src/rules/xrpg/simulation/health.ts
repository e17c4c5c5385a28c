import { each, total, type Change } from "../../core/index.ts";
import { firstStateOf, memoize, memoizeWhole, type ActorState, type Fate } from "../../core/simulation/index.ts";
import { attackEffects } from "../combat/index.ts";
import type { Being, Condition } from "../data/index.ts";
import { styleIn } from "../feat/options.ts";
import type { Figure } from "../fighter.ts";
import { conditionOf } from "../harm/conditions.ts";
import { canAct, profileOf, type Profile } from "../profile.ts";
import { TRACKS } from "../stats.ts";
import { valueOf } from "../units.ts";
import { kindsAdded } from "../wounds.ts";
import { prepareBlow, type PreparedBlow } from "./blows.ts";
import type { Rules, Tactics } from "./options.ts";
import { prepareActor, type PreparedActor } from "./prepared-actor.ts";

type State = ActorState<Being, Profile>;

/** What an actor fights with. Most wounds leave it as it was, so far fewer blows have to be prepared. */
export interface Ratings {
  actor: PreparedActor;
  figure: Figure;
  fate: Fate;
  dexterity: number;
  /** In metres a second, by its fastest way of moving. */
  speed: number;
  /** Best first, at close quarters and from further off. */
  blowsAgainst(other: Ratings): { close: PreparedBlow[]; from(metres: number): PreparedBlow[] };
}

/** An actor with the wounds that it has at one point of a fight. */
export interface Health {
  state: State;
  ratings: Ratings;
  /** X-HEALTH, X-STUN, X-SHOCK: what Apply on the attack card would do. */
  after(blow: PreparedBlow): (damage: number) => { health: Health; stuns: boolean };
}

/** The fighter keeps its own stun, and these others change nothing within a fight. */
const LEFT_OUT = ["stunned", "injury", "disorder", "lingering", "bleeding"];

/** No condition runs out within a fight, so all those of one kind are alike. */
function withinFight(change: Change): Change[] {
  if (!("add" in change)) return [change];
  const { kind, track } = change.add as Condition;
  return LEFT_OUT.includes(kind) ? [] : [{ ...change, add: conditionOf({ kind, track }) }];
}

function rate(actor: PreparedActor, figure: Figure): Ratings {
  const { profile } = figure;
  return {
    actor,
    figure,
    fate: profile.statuses.has("dead") ? "dead" : canAct(profile) ? "up" : "down",
    dexterity: total(profile.stats.pd),
    speed: Math.max(0, ...profile.speeds.map((speed) => valueOf(total(profile.stats[speed])))),
    blowsAgainst: memoize((other) => {
      const blowsFrom = (metres: number | null): PreparedBlow[] =>
        actor
          .modesAgainst(other.actor)(metres)
          .flatMap((mode) => prepareBlow(mode, metres, figure, other.figure) ?? []);
      return { close: blowsFrom(null), from: memoize(blowsFrom) };
    }),
  };
}

function changesBy({ facts, unstruck, mode }: PreparedBlow, damage: number, state: State): Change[] {
  // The cause keys the conditions that the blow leaves, so it must differ from that of any earlier one.
  const earlier = Object.keys(state.being.system.conditions).filter((key) => key.startsWith("simulated"));
  const cause = `simulated${earlier.length}`;
  return attackEffects(facts, mode.choices, [{ ...unstruck, hit: true, damage }], cause, () => state);
}

/** Someone who is asked for a defence makes their best one. */
function stateAtStart(being: Being): State {
  const { system } = being;
  const conditions = Object.fromEntries(Object.entries(system.conditions).filter(([, { kind }]) => kind !== "stunned"));
  const defence = system.defence === "ask" ? "best" : system.defence;
  return firstStateOf<Being, Profile>(
    { ...being, system: { ...system, conditions, defence } },
    { profileOf, healthOf: ({ tracks }) => each(TRACKS, (track) => ({ value: tracks[track].value })) },
  );
}

export function firstHealthOf(being: Being, tactics: Tactics, rules: Rules): Health {
  const first = stateAtStart(being);
  const styled = (state: State): Figure => ({ ...state, who: { ...state.who, style: styleIn(rules, state.profile) } });
  const actor = prepareActor(styled(first), tactics, rules);
  const ratingsOf = memoize(
    (state: State) => rate(actor, styled(state)),
    ({ being, profile }) => JSON.stringify([profile.penalties, [...profile.statuses], being.system.conditions]),
  );
  const healthOf = memoize((state: State): Health => {
    const woundBy = (blow: PreparedBlow, damage: number): { health: Health; stuns: boolean } => {
      const changes = changesBy(blow, damage, state);
      return { health: healthOf(state.after(changes.flatMap(withinFight))), stuns: kindsAdded(changes).has("stunned") };
    };
    const after = memoize(
      (blow: PreparedBlow) => memoizeWhole((damage: number) => woundBy(blow, damage)),
      // All weapons that wound one track do the same with the same damage.
      ({ facts, mode }) => (facts.power ? mode : facts.weapon.track),
    );
    return { state, ratings: ratingsOf(state), after };
  });
  return healthOf(first);
}
