import { conform } from "../conform.ts";
import { Refusal } from "../refusal.ts";
import type { FightModel, SideIndex } from "./model.ts";
import { headcount, LIMITS, settingsShape, type Scenario } from "./scenario.ts";
import { simulate, type Progress } from "./simulate.ts";
import type { Rate } from "./statistics.ts";

export interface Trial {
  count: number;
  /** For the side whose count is changed. */
  wins: Rate;
  losses: Rate;
}

export interface Balance {
  name: string;
  side: SideIndex;
  /** The count whose wins and losses are nearest to equal. Null if even `most` lose more than they win, or never win. */
  even: number | null;
  most: number;
  /** By count. */
  trials: Trial[];
}

/** Enough to place a win rate within about two points. */
const RUNS_A_TRIAL = 2000;
/** Fewer fights settle a count that is far from even. */
const GLANCES = [100, 400];
/** In standard errors. Chance alone gives an even fight such a lead about once in a billion. */
const CLEAR_LEAD = 6;

function leadIn({ wins, losses }: Trial): number {
  return wins.count ? wins.share - losses.share : -1;
}

/** How many of one troop make it an even fight: doubles the count until they lead, then halves the gap. */
export function balance(
  model: FightModel,
  scenario: Scenario,
  side: SideIndex,
  troop: number,
  progress?: Progress,
): Balance {
  const { troops } = scenario.sides[side];
  const varied = troops[troop];
  if (!varied) throw new Refusal("XRPG.Simulator.emptySide");
  const most = LIMITS.fighters - headcount(troops) + varied.count;
  const runs = Math.min(RUNS_A_TRIAL, conform(settingsShape, scenario).runs);
  const trials = new Map<number, Trial>();
  const trialOf = (count: number, fights: number): Trial => {
    const sides: Scenario["sides"] = [...scenario.sides];
    sides[side] = { ...sides[side], troops: troops.with(troop, { ...varied, count }) };
    // The number of trials is not known ahead, so each takes a fifth of what is left.
    const report = simulate(model, { ...scenario, sides, runs: fights }, (done) =>
      progress?.(1 - 0.8 ** (trials.size + (fights === runs ? done : 0))),
    );
    return { count, wins: report.sides[side].wins, losses: report.sides[side ? 0 : 1].wins };
  };
  const settled = (count: number): Trial => {
    for (const fights of GLANCES.filter((few) => few < runs)) {
      const trial = trialOf(count, fights);
      if (Math.abs(leadIn(trial)) >= CLEAR_LEAD / Math.sqrt(fights)) return trial;
    }
    return trialOf(count, runs);
  };
  const leadOf = (count: number): number => {
    const trial = trials.get(count) ?? settled(count);
    trials.set(count, trial);
    return leadIn(trial);
  };
  let [behind, ahead] = [0, 1];
  while (leadOf(ahead) < 0 && ahead < most) [behind, ahead] = [ahead, Math.min(most, 2 * ahead)];
  const isReached = leadOf(ahead) >= 0;
  while (isReached && ahead - behind > 1) {
    const middle = (behind + ahead) >> 1;
    if (leadOf(middle) < 0) behind = middle;
    else ahead = middle;
  }
  const even = !isReached ? null : behind > 0 && -leadOf(behind) < leadOf(ahead) ? behind : ahead;
  // Its neighbours show how much one more or fewer matters.
  if (even) for (const count of [even - 1, even + 1]) if (count >= 1 && count <= most) leadOf(count);
  return { name: varied.actor.name, side, even, most, trials: [...trials.values()].sort((a, b) => a.count - b.count) };
}
