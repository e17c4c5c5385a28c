// Two XRPG people and two from the Advanced Rules, with all that can happen to them, on the pure rules alone.
import * as advanced from "../../../src/rules/advanced/index.ts";
import { purchaseCost } from "../../../src/rules/advanced/downtime.ts";
import type { State, Timeline, World } from "../../../src/rules/core/history/index.ts";
import { core, simulation, xrpg } from "../../../src/rules/index.ts";
import { elapse, subjectOf } from "../../../src/rules/xrpg/harm/elapse.ts";
import { hazardShape } from "../../../src/rules/xrpg/harm/hazard-shape.ts";
import { perilOf } from "../../../src/rules/xrpg/harm/hazards.ts";
import { restChanges, restShape } from "../../../src/rules/xrpg/harm/rest.ts";
import { fighter, on } from "../advanced/support.ts";
import { DAY, patientOf } from "../harm/support.ts";
import { prepared } from "../xrpg/actors.ts";

export const PEOPLE = ["ada", "bo"];
export const PUPILS = ["cy", "di"];
export const TARGETS = [...PEOPLE, ...PUPILS, "time"];

export interface Deed {
  kind: "blow" | "cut" | "heal" | "rest" | "fall" | "wait" | "purchase" | "award";
  who: string;
  amount: number;
  /** Names it, and seeds its dice. */
  card: string;
}

/** How the rules reach the world. A timeline is one way, and the oracle has its own. */
export interface Access {
  state(target: string): State;
  applyChanges(changes: core.Change[]): void;
}

export function blank(target: string): State {
  if (target === "time") return { now: 0 };
  if (PUPILS.includes(target))
    return { health: { value: null }, scars: { lost: 0, damage: 0 }, skillPoints: 0, skill: 0 };
  const { health, conditions, drift, limbs } = core.conform(xrpg.livingShape);
  return { health, conditions, drift, limbs };
}

const figures = new WeakMap();
function personOf(state: State, uuid: string) {
  if (!figures.has(state)) figures.set(state, new Map());
  const known = figures.get(state);
  if (!known.has(uuid)) known.set(uuid, prepared({ attributes: { pi: 6 }, ...state }, [], uuid));
  return known.get(uuid);
}

const pupilOf = (state: State, uuid: string) => ({
  ...fighter({ capacity: 26, ...state }),
  who: { uuid, name: uuid, img: "" },
});

export function subject(state: State, target: string): core.Subject {
  if (PEOPLE.includes(target)) return subjectOf(patientOf(personOf(state, target)));
  const health = PUPILS.includes(target) ? pupilOf(state, target).derived.health : undefined;
  return {
    read: (path) => core.valueAt(state, path),
    limits: () => ({ min: 0 }),
    gauge(path, writes) {
      if (!health || path !== "health.value") return undefined;
      return { max: health.max, value: writes.has(path) ? (writes.get(path) ?? health.max) : health.value };
    },
  };
}

function pupilChanges({ kind, who, amount }: Deed, state: State): core.Change[] {
  const pupil = pupilOf(state, who);
  if (kind === "award") return advanced.deltas(who, { skillPoints: 5 * amount });
  if (kind === "heal" || kind === "rest") return advanced.healingChanges(pupil, 2 * amount);
  if (kind !== "purchase") return advanced.damageChanges(pupil, 2 * amount, on);
  const cost = purchaseCost(state.skill || null, state.skill + amount, state.skillPoints, on);
  return advanced.deltas(who, { skillPoints: -cost, skill: amount });
}

function personChanges({ kind, who: target, amount, card: cause }: Deed, state: State): core.Change[] {
  const person = personOf(state, target);
  const wound = (damage) => xrpg.woundChanges({ target, track: "pi", damage, cause }, person.derived.tracks.pi);
  if (kind === "cut") return [...wound(1), xrpg.addCondition(target, `${cause}-cut`, { kind: "bleeding" })];
  if (kind === "heal") return [{ target, path: "health.pi.value", delta: amount }];
  if (kind === "rest") return restChanges(person, core.conform(restShape, { days: amount, care: true }), cause);
  if (kind !== "fall") return wound(amount);
  const hazard = core.conform(hazardShape, { hazard: "fall", metres: amount });
  return perilOf(person, hazard, simulation.seededDice(Number(cause.slice(1))), cause).changes;
}

export function play(deed: Deed, world: Access) {
  if (deed.kind === "wait") return;
  world.applyChanges((PEOPLE.includes(deed.who) ? personChanges : pupilChanges)(deed, world.state(deed.who)));
}

export function follow({ kind, amount }: Deed, world: Access) {
  const seconds = { wait: 20 * amount, rest: DAY * amount }[kind];
  if (!seconds) return;
  const { now } = world.state("time");
  for (const uuid of PEOPLE)
    world.applyChanges(elapse(uuid, patientOf(personOf(world.state(uuid), uuid)), now, now + seconds));
  world.applyChanges([{ target: "time", path: "now", delta: seconds }]);
}

/** `stored` stands for the documents, which a test changes as a draft says, or by hand. */
export function worldOn(stored: Record<string, State>): World<Deed> {
  return {
    blank,
    actual: (target) => stored[target],
    subject: (target, timeline: Timeline<Deed>) => subject(timeline.state(target), target),
    stored: (_target, _path, value) => value,
    play: (deed, timeline) => (play(deed, timeline), deed),
    follow,
    groupOf: ({ kind, card }) => (kind === "wait" ? undefined : card),
    isBookkeeping: (target) => target === "time",
  };
}
