import { oddsOf, type Chance, type Odds } from "../../core/index.ts";
import type { Result, UseChoices, UseFacts } from "./use-facts.ts";
import { abilityUse } from "./use.ts";

export interface UseOdds {
  /** The target's name, where each of several has odds of their own. */
  about?: string;
  /** That every test is passed. */
  success: Chance;
  /** The roll of a feat, or else the health that is given back. */
  amount: Odds;
}

/** X-MAGIC: the exact odds of each part of a use that tests anything. */
export function useOdds(facts: UseFacts, choices: UseChoices): UseOdds[] {
  const isOneByOne = ["heal", "revive"].includes(facts.use.kind) && facts.targets.length > 1;
  const parts = isOneByOne ? facts.targets.map((target) => ({ ...facts, targets: [target] })) : [facts];
  return parts.flatMap((part) => {
    const oddsOfResult = <T extends number | string>(read: (result?: Result) => T): Odds<T> =>
      oddsOf((dice) => read(abilityUse.resolve(part, choices, dice)[0]));
    const verdicts = oddsOfResult((result) => {
      if (!result?.tests.length) return "untested";
      return result.tests.every(({ success }) => success) ? "passed" : "failed";
    });
    if (verdicts.ways.has("untested")) return [];
    return {
      about: isOneByOne ? part.targets[0]?.name : undefined,
      success: verdicts.chance((verdict) => verdict === "passed"),
      amount: oddsOfResult((result) => result?.amount ?? 0),
    };
  });
}
