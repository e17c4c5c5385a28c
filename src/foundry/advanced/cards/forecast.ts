import { damageStep, MISS, skillRoll, STRIKE_STEPS, strikesOf } from "../../../rules/advanced/index.ts";
import type { AttackChoices, AttackFacts, SkillFacts, Strike } from "../../../rules/advanced/index.ts";
import { oddsOf, oddsOfSteps, type Chance } from "../../../rules/core/index.ts";
import type { Forecast } from "../../shared/cards/odds/forecast.ts";
import { knows, shownName } from "../../shared/history/participants.ts";

export function forecastSkill(facts: SkillFacts, choices: Parameters<typeof skillRoll.resolve>[1]): Forecast[] {
  const odds = oddsOf((dice) => skillRoll.resolve(facts, choices, dice).success);
  return [{ chances: [["XRPG.Odds.success", odds.chance(Boolean)]] }];
}

function hitChance(strike: Strike): Chance {
  return oddsOfSteps(STRIKE_STEPS.slice(0, 2), strike).result.chance((left) => left !== MISS);
}

/** A defence comes after the roll, so each one open to a known target gets a chance of its own. */
export function forecastAttack(facts: AttackFacts, choices: AttackChoices): Forecast[] {
  const against = (way: "none" | "dodge" | "parry"): Strike[] =>
    strikesOf(facts, {
      ...choices,
      defences: Object.fromEntries(facts.targets.map((_, nth) => [`target${nth}`, way])),
    });
  const strikes = { none: against("none"), dodge: against("dodge"), parry: against("parry") };
  return facts.targets.flatMap((target, index): Forecast[] => {
    const plain = strikes.none[index];
    if (!plain) return [];
    const chances: Forecast["chances"] = [["XRPG.Odds.hit", hitChance(plain)]];
    for (const way of ["dodge", "parry"] as const) {
      const strike = strikes[way][index];
      if (strike?.defence && knows(target)) chances.push([`XRPG.Advanced.Odds.${way}`, hitChance(strike)]);
    }
    const damage = oddsOf((dice) => damageStep(plain, 0, dice));
    return [
      {
        about: facts.targets.length > 1 ? shownName(target) : undefined,
        chances,
        spread: ["XRPG.Advanced.Odds.damage", damage],
      },
    ];
  });
}
