import { Refusal, type Wording } from "../../../../rules/core/refusal.ts";
import { balance, replayFight, simulate } from "../../../../rules/core/simulation/index.ts";
import type {
  Balance,
  FightModel,
  Replay,
  Report,
  Scenario,
  SideIndex,
} from "../../../../rules/core/simulation/index.ts";

export interface Job {
  scenario: Scenario;
  /** With neither of these, the fights are run and counted. */
  replay?: number;
  balance?: { side: SideIndex; troop: number };
}

export interface Answers {
  report?: Report;
  replay?: Replay;
  balance?: Balance;
}

export type Message = { done: number } | { answers: Answers } | { refusal: { key: string; data: Wording } };

/** The whole of a ruleset's worker. */
export function serve(model: FightModel): void {
  const post = (message: Message): void => self.postMessage(message);
  const progress = (done: number): void => post({ done });
  const answer = ({ scenario, replay, balance: of }: Job): Answers => {
    if (replay) return { replay: replayFight(model, scenario, replay) };
    if (of) return { balance: balance(model, scenario, of.side, of.troop, progress) };
    return { report: simulate(model, scenario, progress) };
  };
  self.addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
    try {
      post({ answers: answer(job) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      post({ refusal: { key: error.key, data: error.data } });
    }
  });
}
