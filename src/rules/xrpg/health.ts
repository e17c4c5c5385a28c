/** Every track has room for at least one point. */
export function trackSize(attribute: number): number {
  return Math.max(1, attribute);
}

/** X-HEALTH: 0 to 5, by thirds of the track. */
export function woundPenalty(health: number, size: number): number {
  return Math.min(5, Math.max(0, 2 - Math.floor((3 * health) / size)));
}

export type HealthState = "full" | "hurt" | "down" | "dying" | "dead";

/** At 0 an actor cannot act, below 0 it is dying, and at minus its size it is dead. */
export function healthState(health: number, size: number): HealthState {
  if (health <= -size) return "dead";
  if (health <= 0) return health < 0 ? "dying" : "down";
  return health < size ? "hurt" : "full";
}

/** X-EXEMPT, X-SHOCK: how an actor takes wounds on one track. */
export interface Toughness {
  /** No penalty, and no falling, short of death. */
  unhindered?: boolean;
  /** Wounds neither worsen nor last. */
  stable?: boolean;
  /** The integrity that the shock of a wound meets. Absent if none is felt. */
  nerve?: number;
}

export interface TrackStatus extends Toughness {
  value: number;
  max: number;
  penalty: number;
  state: HealthState;
}

export function trackStatus(stored: number | null, attribute: number, toughness: Toughness = {}): TrackStatus {
  const max = trackSize(attribute);
  const value = Math.min(stored ?? max, max);
  const penalty = toughness.unhindered ? 0 : woundPenalty(value, max);
  return Object.assign({}, toughness, { value, max, penalty, state: healthState(value, max) });
}

/** X-HEALTH, X-EXEMPT: the health at which an actor falls. */
export function fallsAt({ max, unhindered }: TrackStatus): number {
  return unhindered ? -max : 0;
}

export function hasFallen(track: TrackStatus): boolean {
  return track.value <= fallsAt(track);
}

/** X-HEALTH: in the worst third, health keeps falling. */
export function declines({ value, max, state, stable }: TrackStatus): boolean {
  return state === "dying" && !stable && woundPenalty(value, max) === 5;
}

/** X-REST: the rest counts from one health up to another. Each third takes 2^penalty, spread evenly over it. */
export function restCountsFor(from: number, to: number, size: number): number {
  const toFull = (health: number): number => {
    const thirds = Math.max(0, 3 - (3 * health) / size);
    const whole = Math.min(5, Math.floor(thirds));
    return 2 ** whole * (1 + thirds - whole) - 1;
  };
  return toFull(from) - toFull(to);
}

export interface Wound {
  after: TrackStatus;
  /** X-STUN: the penalty got worse. */
  stuns: boolean;
  /** X-INJURY: one blow took as much as the whole unarmoured track. */
  lasting: boolean;
}

export function wound(before: TrackStatus, damage: number): Wound {
  const after = trackStatus(before.value - damage, before.max, before);
  return { after, stuns: after.penalty > before.penalty, lasting: damage >= before.max && !before.stable };
}
