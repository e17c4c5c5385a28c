import type { Figure, Profile } from "../../rules/xrpg/index.ts";
import { beingFinder } from "../shared/models/being-model.ts";
import { actorAt, currentTargets, figureMaker } from "../shared/participants.ts";
import { styleOf } from "./feat/style.ts";
import { luckAround } from "./luck/draws.ts";
import { BeingModel } from "./models/being.ts";

export const BEINGS = ["xrpgCharacter", "xrpgCreature"];

export const beingOf = beingFinder(BeingModel);

export const figureOf = figureMaker(beingOf, (actor, { who, profile }): Pick<Figure, "who"> => {
  const style = styleOf(profile, luckAround(actor));
  return { who: { ...who, ...(style && { style }) } };
});

export function targetFigures(): Figure[] {
  return currentTargets().map(({ actor, token }) => figureOf(actor, token));
}

/** How someone on a card stands now. */
export function profileAt(uuid: string): Profile {
  return beingOf(actorAt(uuid)).profile;
}
