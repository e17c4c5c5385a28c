import { Refusal } from "../../../rules/core/index.ts";
import type { PreparedActor } from "../../../rules/d4/index.ts";
import { metresBetween, metresIn } from "../../shared/adapter/distance.ts";
import { metresTo } from "../../shared/cards/measuring.ts";
import { actorAt, currentTargets, participantOf, tokenAt } from "../../shared/history/participants.ts";
import { prepareActor } from "../models.ts";

type Token = TokenDocument.Implementation;

export function preparedActorAt(uuid: string): PreparedActor {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("XRPG.Card.targetGone");
  return prepareActor(actor);
}

/**
 * D-RANGE: from edge to edge, where 1 is adjacent. Our ruling: within a reach of two spaces, one of up to 2 m, such as
 * 5 ft, counts as 1 m.
 */
function distanceOf(from: Token | undefined, to: Token, isFar: boolean): number | undefined {
  const metres = isFar ? metresTo(from, to) : (metresBetween(from, to) ?? undefined);
  const grid = from?.parent?.grid;
  const unit = grid && metresIn(grid.units);
  if (!unit || metres === undefined) return metres;
  const space = grid.distance * unit;
  // A hair is added for the rounding of the metres.
  const spaces = metres / space + 0.01;
  return Math.max(1, Math.floor(spaces * (spaces < 3 && space >= 1 && space <= 2 ? 1 : space)));
}

/** Whom this user has targeted, but for the actor itself. What `isFar` asks for a distance that the map cannot give. */
export function targetsOf(actor: Actor.Implementation, isFar: boolean): (PreparedActor & { distance?: number })[] {
  const from = tokenAt(participantOf(actor).token);
  return currentTargets()
    .filter((target) => target.actor.uuid !== actor.uuid)
    .map(({ actor: other, token }) => ({ ...prepareActor(other, token), distance: distanceOf(from, token, isFar) }));
}
