import type { Change } from "../changes.ts";
import type { ActorEntity, Participant } from "../entity.ts";
import type { Modifier } from "../rating.ts";
import { withChanges } from "../with-changes.ts";
import { memoize } from "./memoize.ts";

/** An actor at one point of a fight, in the form that its game's rules take. It never changes. */
export interface ActorState<Being, Profile> {
  who: Participant;
  being: Being;
  profile: Profile;
  /** The state once the table's own changes have landed. Changes to anyone else are left out. */
  after(changes: readonly Change[]): ActorState<Being, Profile>;
}

export interface StateRules<Being, Profile> {
  profileOf(being: Being, effects: (stat: string) => Modifier[]): Profile;
  /** Its `system.health` with each track's value filled in, since a full track is stored as blank. */
  healthOf(profile: Profile, being: Being): object;
}

/** An actor as a fight finds it. Equal states that follow from it are the same object, so they can be memoized. */
export function firstStateOf<Being extends ActorEntity<{ bonuses: Record<string, number> }>, Profile>(
  actor: Being,
  { profileOf, healthOf }: StateRules<Being, Profile>,
): ActorState<Being, Profile> {
  const who = { uuid: "self", name: actor.name, img: actor.img };
  const first: Record<string, unknown> = actor.system;
  const effects = (stat: string): Modifier[] => {
    const value = actor.system.bonuses[stat];
    return value ? [{ id: "effects", value }] : [];
  };
  const stateOf: (system: Being["system"]) => ActorState<Being, Profile> = memoize(
    (system) => {
      const being = { ...actor, system };
      const profile = profileOf(being, effects);
      const after = (changes: readonly Change[]): ActorState<Being, Profile> => {
        const own = changes.filter(({ target }) => target === who.uuid);
        return stateOf(own.length ? withChanges({ ...system, health: healthOf(profile, being) }, own) : system);
      };
      return { who, being, profile, after };
    },
    (system) => JSON.stringify(Object.entries(system).filter(([key, value]) => value !== first[key])),
  );
  return stateOf(actor.system);
}
