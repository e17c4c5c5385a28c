import type { Fresh } from "../../core/simulation/index.ts";
import { REACH } from "../combat/index.ts";
import type { Being } from "../data/index.ts";
import { unitsOf, valueOf } from "../units.ts";
import type { Ammunition, AttackMode } from "./attack-modes.ts";
import type { PreparedBlow } from "./blows.ts";
import { firstHealthOf, type Health } from "./health.ts";
import type { Rules, Tactics } from "./options.ts";
import type { PreparedActor } from "./prepared-actor.ts";

export interface XrpgFighter {
  actor: PreparedActor;
  health: Health;
  stunned: boolean;
  ammunition: Ammunition[];
  /** In metres along the line between the sides. */
  position: number;
  hasMoved: boolean;
  /** How many others began the fight on its side. */
  allies: number;
  /** X-DEFEND: when each of its defences ends, the last to end first. */
  defences: number[];
}

/** A foe that would take longer than this to reach is out of reach. */
const LONGEST_CHASE_SECONDS = 86_400;

export function fighterMaker(being: Being, tactics: Tactics, rules: Rules): Fresh<XrpgFighter> {
  const health = firstHealthOf(being, tactics, rules);
  const { actor } = health.ratings;
  const stunned = Object.values(being.system.conditions).some(({ kind }) => kind === "stunned");
  return () => ({
    actor,
    health,
    stunned,
    ammunition: actor.ammunition.map((one) => ({ ...one })),
    position: 0,
    hasMoved: false,
    allies: 0,
    defences: [],
  });
}

export function ammunitionFor({ ammunition }: XrpgFighter, { slot }: AttackMode): Ammunition | undefined {
  return slot === undefined ? undefined : ammunition[slot];
}

export function gapBetween(one: XrpgFighter, other: XrpgFighter): number {
  return Math.abs(one.position - other.position);
}

/** The best that it has the ammunition for and that could do harm. */
function bestAt(metres: number | null, own: XrpgFighter, other: XrpgFighter): PreparedBlow | undefined {
  const blows = own.health.ratings.blowsAgainst(other.health.ratings);
  for (const blow of metres === null ? blows.close : blows.from(metres)) {
    const ammunition = ammunitionFor(own, blow.mode);
    const isEmpty = ammunition?.loaded === 0 && !(ammunition.spare > 0 && blow.canLoad);
    if (!isEmpty && blow.alliesNeeded <= own.allies) return blow;
  }
  return undefined;
}

/** Whether it could get to the foe, and do harm there. */
export function canClose(own: XrpgFighter, other: XrpgFighter): boolean {
  const isInTime = gapBetween(own, other) - REACH <= own.health.ratings.speed * LONGEST_CHASE_SECONDS;
  return isInTime && bestAt(null, own, other) !== undefined;
}

/** What it would attack with from where it stands. Once either has moved, range is taken to the nearest half unit. */
export function chooseBlow(own: XrpgFighter, other: XrpgFighter): PreparedBlow | undefined {
  const gap = gapBetween(own, other);
  if (gap <= REACH) return bestAt(null, own, other);
  if (own.actor.tactics.approach === "charge" && canClose(own, other)) return undefined;
  return bestAt(own.hasMoved || other.hasMoved ? valueOf(Math.round(2 * unitsOf(gap)) / 2) : gap, own, other);
}

export function canHarm(own: XrpgFighter, other: XrpgFighter): boolean {
  return chooseBlow(own, other) !== undefined || canClose(own, other);
}
