import { Refusal } from "../../../rules/core/index.ts";
import { effortLeft, MAX_EFFORT, type Roller } from "../../../rules/d4/index.ts";
import { actorAt } from "../../shared/history/participants.ts";
import { prepareActor } from "../models.ts";

/** The paths of the choices that spend the stamina of anyone but the one who acts. */
export function othersEffort(rollers: Record<string, unknown>): string[] {
  return Object.keys(rollers).flatMap((who) => (who === "actor" ? [] : `effort.${who}`));
}

/** D-STAMINA: refuses more effort than is left in this round, which other cards may have used. */
export function requireEffort(rollers: Record<string, Roller>, effort: Record<string, number>): void {
  for (const [who, { uuid, name, effort: most }] of Object.entries(rollers)) {
    const [actor, points] = [actorAt(uuid), Math.min(most, effort[who] ?? 0)];
    if (actor && points > effortLeft(prepareActor(actor))) {
      throw new Refusal("XRPG.D4.Refusal.effort", { name, limit: MAX_EFFORT });
    }
  }
}
