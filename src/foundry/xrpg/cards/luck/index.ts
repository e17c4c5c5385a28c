import { Refusal, type Change } from "../../../../rules/core/index.ts";
import { spendLuck, type LuckDraw, type Roller } from "../../../../rules/xrpg/index.ts";
import type { CardType, Played } from "../../../shared/cards/card-type.ts";
import { sharedEdits } from "../../../shared/cards/edits.ts";
import { actorAt } from "../../../shared/history/participants.ts";
import type { Feature } from "../../../shared/rulesets/ruleset.ts";
import { livingModelOf } from "../../models/prepared-actors.ts";
import { drawsOf } from "./draws.ts";
import { luckEdit } from "./edit.ts";
import { withoutDraws } from "./spending.ts";

/** The bad luck that struck, wherever in an outcome its rolls are. */
function jinxesIn(outcome: unknown): LuckDraw[] {
  if (typeof outcome !== "object" || !outcome) return [];
  const { event, luck = [] } = outcome as { event?: string; luck?: LuckDraw[] };
  return event === "jinx" ? luck.filter(({ kind }) => kind === "jinx") : Object.values(outcome).flatMap(jinxesIn);
}

/** Luck that an undone card gave back may have been spent on another since. */
function requireLeft(giver: Actor.Implementation, { source, kind, at, name }: LuckDraw): void {
  const isLeft = kind === "jinx" || (source !== "gm" && drawsOf(giver, source, at).some((one) => one.kind === kind));
  if (!isLeft) throw new Refusal("XRPG.Luck.spent", { name });
}

function costs({ action }: CardType, { facts, outcome, id }: Played): Change[] {
  const rollers: Roller[] = Object.values(action.participants(facts));
  const struck = rollers.some(({ style }) => style?.jinx) ? jinxesIn(outcome) : [];
  return [...rollers.flatMap(({ style }) => style?.luck ?? []), ...struck].flatMap((draw) => {
    const giver = actorAt(draw.giver);
    if (!giver) return [];
    requireLeft(giver, draw);
    return spendLuck(draw, `${id}-${draw.source}`, livingModelOf(giver).luckSpent);
  });
}

export const luck: Feature = {
  costs,
  refunded: withoutDraws,
  init: () => void Object.assign(sharedEdits, { xrpgLuck: luckEdit }),
};
