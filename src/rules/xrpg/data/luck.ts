import { choice, group, keyed, number, type Data } from "../../core/index.ts";

/** One's own luck, a friend's fortune, or a GM's say-so. */
export const luckSource = choice("XRPG.Luck.Source", ["luck", "fortune", "gm"]);
export const luckKind = choice("XRPG.Luck.Kind", ["boost", "reroll", "jinx"]);
const spentShape = group({ source: luckSource, kind: luckKind, at: number(0) });
export type Spent = Data<typeof spentShape>;
/** What an actor has used of its luck. */
export const spentLuck = keyed(spentShape);
