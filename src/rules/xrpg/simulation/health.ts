import { each, total, type Change } from "../../core/index.ts";
import { firstStateOf, memoize, memoizeWhole, type ActorState, type Fate } from "../../core/simulation/index.ts";
import { attackEffects } from "../combat/index.ts";
import type { Being, Condition } from "../data/index.ts";
import { styleIn } from "../feat/options.ts";
import type { Figure } from "../fighter.ts";
import { conditionOf, MINUTE } from "../harm/conditions.ts";
import { fallsAt } from "../health.ts";
import { canAct, profileOf, type Profile } from "../profile.ts";
import { TRACKS } from "../stats.ts";
import { valueOf } from "../units.ts";
import { kindsAdded } from "../wounds.ts";
import { prepareBlow, type PreparedBlow } from "./blows.ts";
import type { Rules, Tactics } from "./options.ts";
import { prepareActor, type PreparedActor } from "./prepared-actor.ts";
import { prospectOf, rankingOf, type Ranking } from "./prospects.ts";

type State = ActorState<Being, Profile>;

/** What an actor fights with. Most wounds leave it as it was, so far fewer blows have to be prepared. */
export interface Ratings {
  actor: PreparedActor;
  figure: Figure;
  fate: Fate;
  dexterity: number;
  /** In metres a second, by its fastest way of moving. */
  speed: number;
  /** Its attacks at close quarters and from further off. */
  prospectsAgainst(other: Ratings): { close: Ranking; from(metres: number): Ranking };
}

/** An actor with the wounds that it has at one point of a fight. */
export interface Health {
  state: State;
  ratings: Ratings;
  /** X-HEALTH, X-STUN, X-SHOCK: what Apply on the attack card would do. */
  after(blow: PreparedBlow): (damage: number) => Wound;
  /** X-BLEED: once it has bled for `BLEEDING_SECONDS` more. */
  bled(): Health;
}

interface Wound {
  health: Health;
  stuns: boolean;
  bleeds: boolean;
}

export const BLEEDING_SECONDS = MINUTE;

/** The fighter keeps its own stun and bleeding, and these others change nothing within a fight. */
const LEFT_OUT = ["stunned", "injury", "disorder", "lingering", "bleeding"];

const KINDS_OF_WOUND = each(TRACKS, (track) => [`blunt ${track}`, `piercing ${track}`] as const);

/** No condition runs out within a fight, so all those of one kind are alike. */
function withinFight(change: Change): Change[] {
  if (!("add" in change)) return [change];
  const { kind, track } = change.add as Condition;
  return LEFT_OUT.includes(kind) ? [] : [{ ...change, add: conditionOf({ kind, track }) }];
}

function healthAtStart({ figure }: PreparedActor, { facts: { power, weapon } }: PreparedBlow): number {
  const track = figure.profile.tracks[power?.wounds ?? weapon.track];
  return Math.max(1, track.value - fallsAt(track));
}

function rate(actor: PreparedActor, figure: Figure): Ratings {
  const { profile } = figure;
  return {
    actor,
    figure,
    fate: profile.statuses.has("dead") ? "dead" : canAct(profile) ? "up" : "down",
    dexterity: total(profile.stats.pd),
    speed: Math.max(0, ...profile.speeds.map((speed) => valueOf(total(profile.stats[speed])))),
    prospectsAgainst: memoize((other) => {
      const prospectsFrom = (metres: number | null): Ranking =>
        rankingOf(
          actor.modes
            .filter(({ isShot }) => isShot || metres === null)
            .flatMap((mode) => prepareBlow(mode, metres, figure, other.figure) ?? [])
            .map((blow) => prospectOf(blow, healthAtStart(other.actor, blow), actor.limits)),
        );
      return { close: prospectsFrom(null), from: memoize(prospectsFrom) };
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
    const woundBy = (blow: PreparedBlow, damage: number): Wound => {
      const changes = changesBy(blow, damage, state);
      const added = kindsAdded(changes);
      const health = healthOf(state.after(changes.flatMap(withinFight)));
      return { health, stuns: added.has("stunned"), bleeds: added.has("bleeding") };
    };
    const after = memoize(
      (blow: PreparedBlow) => memoizeWhole((damage: number) => woundBy(blow, damage)),
      // All weapons that wound one track do the same with the same damage, but only those that pierce draw blood.
      ({ facts, mode, exchange }) =>
        facts.power ? mode : KINDS_OF_WOUND[facts.weapon.track][exchange.penetration === null ? 0 : 1],
    );
    const bled = (): Health => healthOf(state.after([{ target: state.who.uuid, path: "health.pe.value", delta: -1 }]));
    return { state, ratings: ratingsOf(state), after, bled };
  });
  return healthOf(first);
}
