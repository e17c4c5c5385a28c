import { swayOdds } from "../../../rules/xrpg/harm/sway-odds.ts";
import type { SwayChoices, SwayFacts } from "../../../rules/xrpg/harm/sway.ts";
import type { Forecast } from "../../shared/odds/forecast.ts";

export function forecastSway(facts: SwayFacts, choices: SwayChoices): Forecast[] {
  return swayOdds(facts, choices).map(({ effect, ...chances }, index) => ({
    about: facts.targets.length > 1 ? facts.targets[index]?.name : undefined,
    chances: Object.entries(chances).map(([key, chance]) => [`XRPG.Odds.${key}`, chance]),
    spread: ["XRPG.Odds.effect", effect],
  }));
}
