import type { PreparedActor, DerivedData } from "../../../rules/xrpg/index.ts";
import { modelFinder } from "../../shared/documents/models/living-model.ts";
import { actorAt, currentTargets, actorPreparer } from "../../shared/history/participants.ts";
import { styleOf } from "../cards/feat/style.ts";
import { luckAround } from "../cards/luck/draws.ts";
import { LivingModel } from "./actors.ts";

export const LIVING_TYPES = ["xrpgCharacter", "xrpgCreature"];

export const livingModelOf = modelFinder(LivingModel);

export const prepareActor = actorPreparer(livingModelOf, (actor, { who, derived }): Pick<PreparedActor, "who"> => {
  const style = styleOf(derived, luckAround(actor));
  return { who: { ...who, ...(style && { style }) } };
});

export function preparedTargets(): PreparedActor[] {
  return currentTargets().map(({ actor, token }) => prepareActor(actor, token));
}

/** How someone on a card stands now. */
export function derivedDataAt(uuid: string): DerivedData {
  return livingModelOf(actorAt(uuid)).derived;
}
