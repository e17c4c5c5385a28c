import { total, type Change, type Throw } from "../core/index.ts";
import type { Spent } from "./data/luck.ts";
import type { PreparedActor } from "./fighter.ts";

export { luckKind, luckSource } from "./data/luck.ts";

/** Luck is counted in time at the table, in milliseconds. Our ruling: a session is over after twelve hours. */
export const HOUR = 3_600_000;
export const SESSION = 12 * HOUR;

/** A use of luck on a card. */
export interface LuckDraw extends Spent {
  /** The UUID and name of the actor whose luck it is. */
  giver: string;
  name: string;
  bonus: number;
  /** The id of the throw that it changes. */
  roll?: string;
  /** The dice that a reroll took the place of, which come back if it is undone. */
  replaced?: Throw[];
}

/** X-LUCK: what an actor can give at a time. The reroll takes the place of a whole session's bonuses. */
export function luckDraws(
  { who, actorData, derived }: PreparedActor,
  source: "luck" | "fortune",
  at: number,
): LuckDraw[] {
  const units = Math.trunc(total(derived.stats[source]));
  if (!units) return [];
  const spent = Object.values(actorData.system.luckSpent).filter(
    (one) => one.source === source && at - one.at < SESSION,
  );
  const isDue = spent.every((one) => one.kind !== "reroll" && at - one.at >= HOUR);
  const draw = (kind: Spent["kind"], bonus = 0): LuckDraw => ({
    source,
    kind,
    at,
    giver: who.uuid,
    name: who.name,
    bonus,
  });
  if (!isDue) return [];
  return units < 0 ? [draw("jinx")] : [draw("boost", units), ...(spent.length ? [] : [draw("reroll")])];
}

/** Records a draw under a key, and clears what is left from earlier sessions. */
export function spendLuck(
  { giver: target, source, kind, at }: LuckDraw,
  key: string,
  before: Record<string, Spent>,
): Change[] {
  const stale = Object.entries(before).filter(([, one]) => at - one.at >= SESSION);
  return [
    ...stale.map(([old]) => ({ target, path: `luckSpent.${old}`, remove: {} })),
    { target, path: `luckSpent.${key}`, add: { source, kind, at } },
  ];
}
