import { useOdds } from "../../../../rules/xrpg/abilities/use-odds.ts";
import type { UseChoices, UseFacts } from "../../../../rules/xrpg/index.ts";
import type { Forecast } from "../../../shared/cards/odds/forecast.ts";

export function forecastUse(facts: UseFacts, choices: UseChoices): Forecast[] {
  const label = facts.use.kind === "feat" ? "XRPG.Odds.result" : "XRPG.Odds.healing";
  return useOdds(facts, choices).map(({ about, success, amount }) => ({
    about,
    chances: [["XRPG.Odds.success", success]],
    spread: [label, amount],
  }));
}
