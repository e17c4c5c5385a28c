import { persuasionOdds } from "../../../../rules/xrpg/harm/persuasion-odds.ts";
import type { PersuasionChoices, PersuasionFacts } from "../../../../rules/xrpg/harm/persuasion.ts";
import type { Forecast } from "../../../shared/cards/odds/forecast.ts";

export function forecastPersuasion(facts: PersuasionFacts, choices: PersuasionChoices): Forecast[] {
  return persuasionOdds(facts, choices).map(({ effect, ...chances }, index) => ({
    about: facts.targets.length > 1 ? facts.targets[index]?.name : undefined,
    chances: Object.entries(chances).map(([key, chance]) => [`XRPG.Odds.${key}`, chance]),
    spread: ["XRPG.Odds.effect", effect],
  }));
}
