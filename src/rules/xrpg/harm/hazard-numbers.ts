import type { Condition } from "../data/index.ts";
import { nearest, unitsOf, valueOf } from "../units.ts";
import { DAY, HOUR, MINUTE } from "./conditions.ts";
import type { Hazard } from "./hazard-shape.ts";

const TERMINAL_DAMAGE = 18;
const KMH = 3.6;

/** X-FALL, in units but for the height. Our ruling: a unit of gravity counts as one of height. */
export function fallDamage(metres: number, { catFall = 0, slippery = 0, gravity = 0 } = {}): number {
  const damage = nearest(2 * (unitsOf(metres) - catFall + gravity));
  return Math.max(0, Math.min(damage, nearest(TERMINAL_DAMAGE + slippery + 2 * gravity)));
}

/** X-COLLIDE: in metres a second, from speeds in km/h. */
export function closingSpeed({
  ownSpeed,
  otherSpeed,
  heading,
}: Pick<Hazard, "ownSpeed" | "otherSpeed" | "heading">): number {
  return Math.abs(heading === "towards" ? ownSpeed + otherSpeed : ownSpeed - otherSpeed) / KMH;
}

/** X-COLLIDE: the other body's momentum, in units. */
export function collisionPower(metresPerSecond: number, otherMass: number): number {
  return Math.max(0, nearest(unitsOf(metresPerSecond) + otherMass));
}

/** X-TEMP */
export function temperaturePower({
  celsius,
  bodyCelsius,
  illDressed,
}: Pick<Hazard, "celsius" | "bodyCelsius" | "illDressed">): number {
  return Math.max(0, nearest(unitsOf(Math.abs(celsius - bodyCelsius))) + (illDressed ? 1 : 0));
}

/** X-GRAV */
export function gravityUnits(g: number): number {
  return Math.min(100, Math.max(0, nearest(unitsOf(g))));
}

/** X-TEMP, X-GRAV. Our ruling: a power 1 over PI takes a point an hour, and each unit more is 8 times as fast. */
export function exposureInterval(excess: number): number | null {
  return excess < 1 ? null : Math.max(0.001, HOUR / 8 ** (excess - 1));
}

/** X-DEPRIVE: the seconds that each point of PE lasts. X-DIET: twice the appetite starves in half the time. */
export function deprivationInterval(lack: Hazard["lack"], endurance: number, metabolism = 0): number {
  const each = { air: 1, water: 30 * MINUTE, food: HOUR / valueOf(metabolism) }[lack];
  return Math.max(0.001, valueOf(endurance) * each);
}

export interface Dose {
  /** Names the book's row. */
  row: "harmless" | "trace" | "minor" | "severe" | "lethal";
  sickness?: Partial<Condition>;
}

/** X-RAD. The book gives words; the penalties and paces are ours. */
export function doseOf(sieverts: number, gradual: boolean): Dose {
  const week = 7 * DAY;
  if (sieverts >= 10) return { row: "lethal", sickness: { rank: 3, every: 6 * HOUR } };
  if (sieverts >= 5) {
    return {
      row: "severe",
      sickness: gradual ? { rank: 1, every: week } : { rank: 2, every: 2 * DAY, left: 2 * week },
    };
  }
  if (sieverts >= 1) return { row: "minor", ...(!gradual && { sickness: { rank: 1, left: week } }) };
  return { row: sieverts >= 0.05 ? "trace" : "harmless" };
}
