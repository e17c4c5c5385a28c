import { Refusal } from "../../../rules/core/index.ts";
import { metresBetween } from "../adapter/distance.ts";

type Token = TokenDocument.Implementation | undefined;

const UNMEASURED = "XRPG.Combat.Refused.distance";

/** What the user typed, while the snapshot that lacked it is taken again. */
let typed: number | undefined;

/** The metres that a rule needs, if both tokens are on one map. On a map with an unknown unit, `measuring` asks. */
export function metresTo(from: Token, to: Token): number | undefined {
  if (!from?.parent || to?.parent !== from.parent) return undefined;
  const metres = metresBetween(from, to) ?? typed;
  if (metres === undefined) throw new Refusal(UNMEASURED);
  return metres;
}

export function typedMetres(): number | undefined {
  return typed;
}

export function withMetres<Snapshot>(metres: number | undefined, take: () => Snapshot): Snapshot {
  typed = metres;
  try {
    return take();
  } finally {
    typed = undefined;
  }
}

/** Takes a snapshot, and asks for a distance that it cannot measure. Null if the user gives none. */
export async function measuring<Snapshot>(take: () => Snapshot): Promise<Snapshot | null> {
  try {
    return take();
  } catch (error) {
    if (!(error instanceof Refusal) || error.key !== UNMEASURED) throw error;
  }
  const metres = await (await import("./distance-window.ts")).DistanceWindow.ask();
  return metres === undefined ? null : withMetres(metres, take);
}
