import type { Unit } from "./army.ts";

/** Two fighters' prospects against each other. A threat is the share of the other's health taken in a round. */
export interface Exchange {
  ownThreat(gap: number): number;
  foeThreat(gap: number): number;
  /** How far the fighter gets in a round of closing. */
  metres: number;
  /** The gap at which the two are adjacent. */
  nearest?: number;
  /** Moving costs no attack. */
  movesFreely?: boolean;
}

/** How many of the nearer distances are weighed. */
const STOPS = 16;
/** With a threat this slight, nearly as good terms will do, or two archers would miss each other for ever. */
const [SLIGHT, NEARLY] = [0.01, 0.9];

/**
 * Whether a fighter does better to close than to attack from here: whether some nearer distance trades blows on terms
 * so much better that they pay for what is suffered on the way.
 */
export function gainsByClosing(gap: number, exchange: Exchange): boolean {
  const { ownThreat, foeThreat, metres, nearest = 0, movesFreely } = exchange;
  if (gap <= nearest || metres <= 0) return false;
  const [own, suffered] = [ownThreat(gap), foeThreat(gap)];
  if (!own || !suffered) return !own;
  const enough = own * (own < SLIGHT ? NEARLY : 1);
  const stride = Math.max(metres, gap / STOPS);
  for (let at = gap, survival = 1; at > nearest;) {
    if (!movesFreely) survival *= Math.exp((-foeThreat(at) * stride) / metres);
    at = Math.max(nearest, at - stride);
    if (ownThreat(at) > own && survival * ownThreat(at) * suffered >= enough * foeThreat(at)) return true;
  }
  return false;
}

/**
 * Whoever spends an action on the last of the gap gives away the first blow. So, of two who are coming at each other,
 * the one who is earlier in the order leaves that to the other.
 */
export function mayAwait<Fighter>(unit: Unit<Fighter>, foe: Unit<Fighter>, order: readonly Unit<Fighter>[]): boolean {
  return (foe.foe ?? unit) === unit && order.indexOf(unit) < order.indexOf(foe);
}
