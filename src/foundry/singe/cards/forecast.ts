import { oddsOf, oddsOfSteps } from "../../../rules/core/index.ts";
import { ATTEMPT_STEPS, MISS, rollFace, succeeds, taskSetup } from "../../../rules/singe/index.ts";
import type { TaskChoices, TaskFacts } from "../../../rules/singe/index.ts";
import type { Forecast } from "../../shared/cards/odds/forecast.ts";
import { shownName } from "../../shared/history/participants.ts";

export function forecastTask(facts: TaskFacts, choices: TaskChoices): Forecast[] {
  const { actor, attempts } = taskSetup(facts, choices);
  if (!attempts.length || (choices.unopposed && !facts.weapon)) {
    const faces = oddsOf((dice) => rollFace(actor, dice));
    const chances: Forecast["chances"] = [
      ["XRPG.Odds.success", faces.chance(succeeds)],
      ["XRPG.Odds.criticalSuccess", faces.chance((face) => face === 20)],
      ["XRPG.Odds.criticalFailure", faces.chance((face) => face === 1)],
    ];
    return [{ chances }];
  }
  return attempts.map((attempt, index) => {
    const { result } = oddsOfSteps(ATTEMPT_STEPS, attempt);
    const rival = facts.rivals[index];
    return {
      about: rival && attempts.length > 1 ? shownName(rival) : undefined,
      chances: [[`XRPG.Odds.${facts.weapon ? "hit" : "wins"}`, result.chance((left) => left !== MISS)]],
      spread: facts.weapon && ["XRPG.Singe.Sheet.damage", result.map((left) => Math.max(0, left))],
    };
  });
}
