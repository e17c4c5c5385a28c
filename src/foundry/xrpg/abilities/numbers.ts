import { conform, type Entity, type Rating } from "../../../rules/core/index.ts";
import {
  actionOf,
  beingShape,
  chainRatings,
  featRating,
  measuresOf,
  powerOf,
  profileOf,
  unaided,
} from "../../../rules/xrpg/index.ts";
import type { Ability, Figure, Measure } from "../../../rules/xrpg/index.ts";
import { numeral, t } from "../../shared/text.ts";
import { figureOf } from "../figures.ts";
import { measure } from "../measures.ts";

const SCALES = { metres: "distance", seconds: "time", kilograms: "mass", speed: "speed" } as const;

/** Whose numbers an item shows: its owner's, or else an average human's. */
export function userOf({ actor }: Item.Implementation): Figure {
  if (actor) return figureOf(actor);
  const being = { id: "", name: "", type: "", img: "", system: conform(beingShape), items: [] };
  return { who: { uuid: "", name: "", img: "" }, being, profile: profileOf(being) };
}

/** The ratings that matter to the ability, each under its name. */
export function ratingsOf(user: Figure, item: Entity<Ability>): { label: string; rating: Rating }[] {
  const figure = unaided(user, item);
  const { system } = item;
  const action = actionOf(system);
  if (action === "attack") {
    return Object.entries(chainRatings(figure, item)).map(([part, rating]) => ({
      label: t(`XRPG.Function.${part}`),
      rating,
    }));
  }
  const rolls = action === "feat" || ["feat", "heal", "revive", "absorb"].includes(system.use.kind);
  const draws = system.switchable || ["heal", "harm"].includes(system.use.kind) || system.use.pickStat;
  const own = system.ownRating || system.attribute === "none";
  const rolled = t(own ? "XRPG.Ability.rolls" : `XRPG.Stat.${system.attribute}`);
  return [
    ...(rolls ? [{ label: rolled, rating: featRating(figure, item) }] : []),
    ...(draws ? [{ label: t("XRPG.Function.power"), rating: powerOf(system, figure.profile.stats) }] : []),
  ];
}

function shown({ unit, value }: Measure): string {
  return unit === "count" ? numeral(value) : measure(SCALES[unit], value);
}

export function valuesOf(figure: Figure, ability: Ability): { label: string; value: string }[] {
  return measuresOf(ability, figure.profile.stats).map((one) => ({ label: one.name, value: shown(one) }));
}
