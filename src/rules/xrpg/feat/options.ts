import { choice, flag, number, total, type Data, type GroupShape } from "../../core/index.ts";
import type { DerivedData } from "../derived-data.ts";
import { FEAT_METHODS, REALITY_LEVELS, type FeatStyle } from "./style.ts";

/** A world's settings for how feats are rolled. */
export const FEAT_OPTIONS = {
  featMethod: choice("XRPG.Feat.Method", FEAT_METHODS),
  randomness: number(4, { min: 2, max: 20, integer: true }),
  faceStep: number(1, { min: 1, max: 3, integer: true }),
  reality: choice("XRPG.Feat.Reality", ["gritty", "heroic", "epic"]),
  fauxPas: flag(),
};
export type FeatOptions = Data<GroupShape<typeof FEAT_OPTIONS>>;

/** How an actor rolls in such a world. Nothing, if that is the plain way. */
export function styleIn(options: FeatOptions, { stats }: DerivedData, more: FeatStyle = {}): FeatStyle | undefined {
  const { featMethod: method, randomness, faceStep, reality, fauxPas } = options;
  const parts = Object.entries({
    method: method !== "relative" && method,
    randomness: method === "variable" && randomness,
    faceStep: method === "cards" && faceStep,
    limitBreak: REALITY_LEVELS[reality],
    fauxPas,
    dumbLuck: total(stats.dumbLuck),
    ...more,
  }).filter(([, value]) => value);
  return parts.length ? Object.fromEntries(parts) : undefined;
}
