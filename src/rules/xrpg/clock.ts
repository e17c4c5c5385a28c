import { number, tidy } from "../core/index.ts";
import { valueOf } from "./units.ts";

/** X-MOMENT: the roll at which an action takes one second, unless it says otherwise. */
export const USUAL_MOMENT = 7;

/** In seconds. */
export interface ActionLimits {
  shortest: number;
  longest: number;
}
export const USUAL_LIMITS: ActionLimits = { shortest: 0.25, longest: 32 };

const BOUNDS = { min: 0.001, max: 86_400 };
/** A world's settings for those limits. */
export const CLOCK_OPTIONS = {
  shortestAction: number(USUAL_LIMITS.shortest, BOUNDS),
  longestAction: number(USUAL_LIMITS.longest, BOUNDS),
};

/** X-MOMENT: each point short of the moment doubles the time, and each point over halves it. */
export function momentSeconds(roll: number, moment = USUAL_MOMENT): number {
  return valueOf(moment - roll);
}

/** If the limits cross, the shortest holds, so an action always takes some time. */
export function withinLimits(seconds: number, { shortest, longest } = USUAL_LIMITS): number {
  return tidy(Math.max(shortest, Math.min(longest, seconds)));
}

/** A fighter first acts when their initiative roll's time is up; all that they have done since adds to it. */
export function timeTotal(initiative: number | null, spent: number, limits = USUAL_LIMITS): number {
  return tidy(spent + (initiative === null ? 0 : withinLimits(momentSeconds(initiative), limits)));
}
