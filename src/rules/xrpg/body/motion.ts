import { modified, total, type Modifier, type Rating } from "../../core/index.ts";
import type { DerivedData } from "../derived-data.ts";
import type { AddModifier } from "../sources.ts";
import { SPEEDS, type Speed } from "../stats.ts";
import { valueOf } from "../units.ts";

type Stats = DerivedData["stats"];

/** X-ACCEL: the most acceleration that each footing allows. */
export const FOOTINGS = { firm: 3, sand: 2, wet: 1, ice: 0 };
/** X-MOVE: each ground's PI, and what each surface takes from a climb. */
export const GROUNDS = { sand: 3, dirt: 4, hardSoil: 5, concrete: 7, stone: 8 };
export const SURFACES = { tree: 2, cliff: 3, wall: 4, sheerWall: 5 };

const SOUND_IN_AIR = 8;
const SOUND_IN_WATER = 10;
const SLIP_LIMITS = { air: 5, water: 14 };

/** A step of the working, named by `XRPG.Body.Why.<id>`. */
export function because(id: string, value: number): Modifier {
  return { id, label: `XRPG.Body.Why.${id}`, value };
}

function heldTo(rating: Rating, limit: number, why: string): Rating {
  return modified(rating, because(why, Math.min(0, limit - total(rating))));
}

/** Our ruling: the units by which Space is slower in air. */
const SPACE_IN_AIR = 2;

/** X-SPEED: Space includes a slower flight. Returns the ways of moving with that one. */
export function addSpaceFlight(speeds: Speed[], stats: Stats, add: AddModifier): Speed[] {
  if (!speeds.includes("space")) return speeds;
  const gain = total(stats.space) - SPACE_IN_AIR - total(stats.fly);
  add("fly", because("space", speeds.includes("fly") ? Math.max(0, gain) : gain));
  return SPEEDS.filter((speed) => speed === "fly" || speeds.includes(speed));
}

/** X-DRAG: the power with which air or water resists a speed. */
export function dragAt(speed: number, medium: "air" | "water"): number {
  if (medium === "air") return Math.max(0, speed >= SOUND_IN_AIR ? 3 * speed - 14 : speed - 3);
  return Math.max(0, speed >= SOUND_IN_WATER ? 6 * speed - 32 : 2 * speed - 6);
}

function dragOf(stats: Stats, speed: number, medium: "air" | "water"): Rating {
  const whole = dragAt(speed, medium);
  const slipped = dragAt(speed - Math.min(SLIP_LIMITS[medium], total(stats.slippery)), medium);
  const thinned = medium === "air" ? Math.min(slipped, total(stats.intangibility)) : 0;
  return modified(whole, because("slippery", slipped - whole), because("intangible", -thinned));
}

/** All in units. */
export interface Motion {
  top: Rating;
  /** Null where speed changes at once. */
  acceleration: Rating | null;
  braking: Rating | null;
  turn45: Rating;
  turn90: Rating;
  stress: Rating;
  /** Null underground and in space. */
  drag: Rating | null;
  blacksOut: boolean;
  isScoured: boolean;
  booms: boolean;
}

/** X-SPEED, X-ACCEL, X-TURN, X-DRAG. Footing limits only a runner. */
export function motionOf(stats: Stats, speed: Speed, footing: keyof typeof FOOTINGS = "firm"): Motion {
  const top = stats[speed];
  const isInstant = total(stats.instantAcceleration) > 0;
  const grip = speed === "run" && !isInstant ? FOOTINGS[footing] + total(stats.traction) : Infinity;
  const acceleration = heldTo(modified(top, because("half", -1)), grip, "footing");
  const stress = modified(acceleration, isInstant && because("instant", 1));
  const medium = speed === "swim" ? "water" : speed === "dig" || speed === "space" ? null : "air";
  const drag = medium && dragOf(stats, total(top), medium);
  return {
    top,
    acceleration: isInstant ? null : acceleration,
    braking: isInstant ? null : heldTo(top, grip, "footing"),
    turn45: modified(top, !isInstant && because("turn", -1)),
    turn90: modified(top, !isInstant && because("turn", -2)),
    stress,
    drag,
    blacksOut: total(stress) > total(stats.pi),
    isScoured: drag !== null && total(drag) > Math.max(0, total(stats.pi)),
    booms: medium === "air" && total(top) > SOUND_IN_AIR,
  };
}

/** The metres covered from rest. */
export function metresFromRest({ top, acceleration }: Motion, seconds: number): number {
  const speed = valueOf(total(top));
  if (!acceleration) return speed * seconds;
  const rate = valueOf(total(acceleration));
  const gaining = Math.min(seconds, speed / rate);
  return (rate * gaining ** 2) / 2 + speed * (seconds - gaining);
}

/** X-MOVE */
export function digSpeed(stats: Stats, ground: keyof typeof GROUNDS): Rating {
  return modified(stats.dig, because("ground", -GROUNDS[ground]));
}

export function glideRange(stats: Stats, height: number): Rating {
  return modified(stats.glide, because("height", height));
}

export function climbSpeed(stats: Stats, surface: keyof typeof SURFACES): Rating {
  const ideal = heldTo(modified(stats.pp, because("ownMass", -total(stats.mass))), total(stats.run) - 2, "belowRun");
  return modified(ideal, because("surface", -SURFACES[surface]));
}
