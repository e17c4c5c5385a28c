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

const UNTESTED = "untested";

/** The verdict and the amount as one outcome, so that the rule's paths are followed once. */
function outcomeOf(result?: Result): string {
  if (!result?.tests.length) return UNTESTED;
  return `${result.tests.every(({ success }) => success) ? "passed" : "failed"} ${result.amount ?? 0}`;
}

/** X-MAGIC: the exact odds of each part of a use that tests anything. */
export function useOdds(facts: UseFacts, choices: UseChoices): UseOdds[] {
  if (facts.use.kind === "bestow") return [];
  const isOneByOne = ["heal", "revive"].includes(facts.use.kind) && facts.targets.length > 1;
  const parts = isOneByOne ? facts.targets.map((target) => ({ ...facts, targets: [target] })) : [facts];
  return parts.flatMap((part) => {
    const odds = oddsOf((dice) => outcomeOf(abilityUse.resolve(part, choices, dice)[0]));
    if (odds.ways.has(UNTESTED)) return [];
    return {
      about: isOneByOne ? part.targets[0]?.name : undefined,
      success: odds.chance((outcome) => outcome.startsWith("passed")),
      amount: odds.map((outcome) => Number(outcome.split(" ")[1])),
    };
  });
}
