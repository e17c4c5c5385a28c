import type { Change } from "../changes.ts";
import type { PlainActor, Participant } from "../plain-document.ts";
import type { Modifier } from "../rating.ts";
import { withChanges } from "../with-changes.ts";
import { memoize } from "./memoize.ts";

/** An actor at one point of a fight, in the form that its game's rules take. It never changes. */
export interface ActorState<ActorData, DerivedData> {
  who: Participant;
  actorData: ActorData;
  derived: DerivedData;
  /** The state once the table's own changes have landed. Changes to anyone else are left out. */
  after(changes: readonly Change[]): ActorState<ActorData, DerivedData>;
}

export interface StateRules<ActorData, DerivedData> {
  derivedDataOf(actorData: ActorData, effects: (stat: string) => Modifier[]): DerivedData;
  /** Its `system.health` with each track's value filled in, since a full track is stored as blank. */
  healthOf(derived: DerivedData, actorData: ActorData): object;
}

/** An actor as a fight finds it. Equal states that follow from it are the same object, so they can be memoized. */
export function firstStateOf<ActorData extends PlainActor<{ bonuses: Record<string, number> }>, DerivedData>(
  actor: ActorData,
  { derivedDataOf, healthOf }: StateRules<ActorData, DerivedData>,
): ActorState<ActorData, DerivedData> {
  const who = { uuid: "self", name: actor.name, img: actor.img };
  const first: Record<string, unknown> = actor.system;
  const effects = (stat: string): Modifier[] => {
    const value = actor.system.bonuses[stat];
    return value ? [{ id: "effects", value }] : [];
  };
  const stateOf: (system: ActorData["system"]) => ActorState<ActorData, DerivedData> = memoize(
    (system) => {
      const actorData = { ...actor, system };
      const derived = derivedDataOf(actorData, effects);
      const after = (changes: readonly Change[]): ActorState<ActorData, DerivedData> => {
        const own = changes.filter(({ target }) => target === who.uuid);
        return stateOf(own.length ? withChanges({ ...system, health: healthOf(derived, actorData) }, own) : system);
      };
      return { who, actorData, derived, after };
    },
    (system) => JSON.stringify(Object.entries(system).filter(([key, value]) => value !== first[key])),
  );
  return stateOf(actor.system);
}
