import type { Participant } from "../../core/index.ts";
import type { LuckDraw } from "../luck.ts";

export const FEAT_METHODS = ["relative", "table", "variable", "fantasy", "cards", "probability"] as const;
export type FeatMethod = (typeof FEAT_METHODS)[number];

/** What each further maximum adds. */
export const REALITY_LEVELS = { gritty: 0, heroic: 1, epic: 2 };

/** How one actor's feats are rolled. What is left out is plain, and no style at all is the quick path. */
export interface FeatStyle {
  method?: FeatMethod;
  /** The variable die's faces. */
  randomness?: number;
  /** How far apart the face cards are. */
  faceStep?: number;
  /** X-BREAK: what each further maximum adds. */
  limitBreak?: number;
  fauxPas?: boolean;
  /** X-CHARGE: how many times the usual time is taken. */
  charge?: number;
  /** X-LUCK: above 0 a minimum counts as a maximum; below 0 the reverse. */
  dumbLuck?: number;
  /** X-LUCK: bad luck that is due, so that a maximum fails. */
  jinx?: LuckDraw;
  /** X-LUCK: what has been spent on this card's rolls. */
  luck?: LuckDraw[];
}

export interface Roller extends Participant {
  style?: FeatStyle;
}

/** How a mindless force rolls against someone: in the world's method, with none of their luck and no flourishes. */
export function methodOf({ style }: Roller): FeatStyle | undefined {
  return style?.method && { method: style.method, randomness: style.randomness, faceStep: style.faceStep };
}
