import { REACH } from "../combat/index.ts";
import { unitsOf, valueOf } from "../units.ts";
import { MOST_DEFENCES, type PreparedBlow } from "./blows.ts";
import { ammunitionFor, gapBetween, type XrpgFighter } from "./fighter.ts";
import type { Prospect } from "./prospects.ts";

/** A foe that would take longer than this to reach is out of reach. */
const LONGEST_CHASE_SECONDS = 86_400;
/** Nobody stands and shoots for longer than this to fell one foe, if they can do better from nearer. */
const LONGEST_SHOOTING_SECONDS = 120;
/** In metres. It is clear of a grenade's blast. */
const STONES_THROW = 16;

function prospectsAt(metres: number | null, own: XrpgFighter, other: XrpgFighter, underWay = 0): Prospect[] {
  const prospects = own.health.ratings.prospectsAgainst(other.health.ratings);
  return (metres === null ? prospects.close : prospects.from(metres))(underWay);
}

/** Whether it has the ammunition, and could do harm. */
function isUsable({ blow }: Prospect, own: XrpgFighter): boolean {
  const ammunition = ammunitionFor(own, blow.mode);
  const isSpent = ammunition?.loaded === 0 && !(ammunition.spare > 0 && blow.canLoad);
  return !isSpent && blow.alliesNeeded <= own.allies;
}

function isEmpty({ blow }: Prospect, own: XrpgFighter): boolean {
  return ammunitionFor(own, blow.mode)?.loaded === 0;
}

function worthOf(prospect: Prospect | undefined, own: XrpgFighter, underWay = 0): number {
  return prospect?.worth(underWay, isEmpty(prospect, own)) ?? 0;
}

function isLastToThrow({ blow: { mode } }: Prospect, own: XrpgFighter): boolean {
  return mode.choices.thrown && ammunitionFor(own, mode)?.loaded === 1;
}

/** The last of a weapon is kept while it is their best for close work or for parrying, if the two can ever meet. */
function mustKeep(prospect: Prospect, own: XrpgFighter, other: XrpgFighter): boolean {
  if (!isLastToThrow(prospect, own) || !(canReach(own, other) || canReach(other, own))) return false;
  const { weapon, guards } = prospect.blow.mode;
  const close = prospectsAt(null, own, other).find((one) => isUsable(one, own) && !isLastToThrow(one, own));
  return guards || close?.blow.mode.weapon === weapon;
}

/** `metres` is null at close quarters. */
function bestAt(metres: number | null, own: XrpgFighter, other: XrpgFighter, underWay = 0): Prospect | undefined {
  let best: Prospect | undefined;
  for (const prospect of prospectsAt(metres, own, other, underWay)) {
    if (!isUsable(prospect, own) || mustKeep(prospect, own, other)) continue;
    if (!best || worthOf(prospect, own, underWay) > worthOf(best, own, underWay)) best = prospect;
    // Only the need to load can put one behind those that are ranked after it.
    if (!isEmpty(prospect, own)) break;
  }
  return best;
}

function secondsToReach(own: XrpgFighter, other: XrpgFighter): number {
  return (gapBetween(own, other) - REACH) / own.health.ratings.speed;
}

function canReach(own: XrpgFighter, other: XrpgFighter): boolean {
  return gapBetween(own, other) <= REACH || secondsToReach(own, other) <= LONGEST_CHASE_SECONDS;
}

function canHarmFrom(metres: number | null, own: XrpgFighter, other: XrpgFighter): boolean {
  return prospectsAt(metres, own, other).some((one) => isUsable(one, own));
}

/** Whether it could get to the foe and do harm there, or from a stone's throw. */
export function canClose(own: XrpgFighter, other: XrpgFighter): boolean {
  if (!canReach(own, other)) return false;
  return (
    canHarmFrom(null, own, other) || (gapBetween(own, other) > STONES_THROW && canHarmFrom(STONES_THROW, own, other))
  );
}

/** Whether running in promises more than this shot does. */
function gainsByClosing(shot: Prospect, metres: number, own: XrpgFighter, other: XrpgFighter): boolean {
  const [ownFar, ownNear] = [worthOf(shot, own), worthOf(bestAt(null, own, other), own)];
  const otherFar = worthOf(bestAt(metres, other, own), other);
  if (otherFar > 0) {
    const otherNear = worthOf(bestAt(null, other, own), other);
    const leftOnArrival = Math.exp(-otherFar * secondsToReach(own, other));
    return ownNear * leftOnArrival * otherFar > ownFar * otherNear;
  }
  if (!canClose(other, own)) return ownFar * LONGEST_SHOOTING_SECONDS < 1 && ownNear > ownFar;
  // The foe is coming anyway, so a shot costs only the part of its time that runs on after they arrive.
  return ownNear * (shot.seconds() - secondsToReach(other, own)) > ownFar * shot.seconds();
}

/** Once either has moved, range is taken to the nearest half unit. Null at close quarters. */
function rangeBetween(own: XrpgFighter, other: XrpgFighter): number | null {
  const gap = gapBetween(own, other);
  if (gap <= REACH) return null;
  return own.hasMoved || other.hasMoved ? valueOf(Math.round(2 * unitsOf(gap)) / 2) : gap;
}

/** What it attacks with from where it stands. Nothing, if it can do nothing from there or would rather run in. */
export function chooseBlow(own: XrpgFighter, other: XrpgFighter, defencesUnderWay: number): PreparedBlow | undefined {
  const metres = rangeBetween(own, other);
  const best = bestAt(metres, own, other, Math.min(defencesUnderWay, MOST_DEFENCES));
  if (!best || metres === null || !canClose(own, other)) return best?.blow;
  return own.actor.tactics.approach === "charge" || gainsByClosing(best, metres, own, other) ? undefined : best.blow;
}

export function canHarm(own: XrpgFighter, other: XrpgFighter): boolean {
  return canClose(own, other) || canHarmFrom(rangeBetween(own, other), own, other);
}
