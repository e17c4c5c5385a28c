import { oddsOfSteps } from "../../../rules/core/index.ts";
import {
  isImmune,
  STRIKE_STEPS,
  strikesOf,
  woundOf,
  type AttackChoices,
  type AttackFacts,
} from "../../../rules/d4/index.ts";
import type { Forecast } from "../../shared/cards/odds/forecast.ts";
import { preparedActorAt } from "./prepared-actors.ts";

export function forecastAttack(facts: AttackFacts, choices: AttackChoices): Forecast[] {
  return strikesOf(facts, choices).map((strike, index) => {
    const { who, actorData, derived } = preparedActorAt(facts.targets[index]?.uuid ?? "");
    const { result } = oddsOfSteps(STRIKE_STEPS, strike);
    const damage = isImmune(actorData, [facts.weapon.damageType]) ? result.map(() => 0) : result;
    const { value } = derived.health;
    const drops = (dealt: number): boolean =>
      value > 0 && woundOf(dealt, actorData.system.health.temp, value, true)[1] >= value;
    return {
      about: facts.targets.length > 1 ? who.name : undefined,
      chances: [
        ["XRPG.Odds.hit", result.chance(Boolean)],
        ["XRPG.Odds.drop", damage.chance(drops)],
      ],
      spread: ["XRPG.Odds.damage", damage],
    };
  });
}
