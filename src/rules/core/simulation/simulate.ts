import { conform } from "../conform.ts";
import { number } from "../shape.ts";
import { arenaOf, type Arena } from "./arena.ts";
import type { FightModel, Name, Note, SideIndex } from "./model.ts";
import type { Scenario, Settings } from "./scenario.ts";
import { seededDice } from "./seeded.ts";
import { lengthsOf, rateOf, type Lengths, type Outcomes, type Rate } from "./statistics.ts";

/** Told how much is done, from 0 to 1. */
export type Progress = (done: number) => void;

export interface TroopReport {
  name: string;
  count: number;
  /** The chance that any one of them is out of the fight at its end. Those who die also fall. */
  falls: number;
  dies: number;
  unmodelled: Name[];
}

export interface SideReport {
  wins: Rate;
  troops: TroopReport[];
}

export interface Report extends Settings {
  unit: FightModel["unit"];
  policy?: string;
  sides: [SideReport, SideReport];
  draws: Rate;
  length: Lengths;
  /** The number of the first fight with each outcome, or 0 if there was none. Fights count from 1. */
  examples: Outcomes;
}

const DRAW = 2;
const PROGRESS_STEPS = 200;

interface Tally {
  outcomes: Outcomes;
  examples: Outcomes;
  /** By length, rounded up. */
  byLength: Map<number, Outcomes>;
  time: number;
}

function fightAll(tally: Tally, { fight, seed }: Arena, first: number, last: number): void {
  const { outcomes, examples, byLength } = tally;
  for (let run = first; run <= last; run++) {
    const { winner, time } = fight(seededDice(seed, run));
    const outcome = winner ?? DRAW;
    if (outcomes[outcome]++ === 0) examples[outcome] = run;
    tally.time += time;
    const length = Math.ceil(time);
    let alike = byLength.get(length);
    if (alike === undefined) byLength.set(length, (alike = [0, 0, 0]));
    alike[outcome]++;
  }
}

/** Fights the scenario `runs` times. The same scenario always gives the same report. */
export function simulate(model: FightModel, scenario: Scenario, progress?: Progress): Report {
  const arena = arenaOf(model, scenario);
  const { distance, runs, seed } = arena;
  const tally: Tally = { outcomes: [0, 0, 0], examples: [0, 0, 0], byLength: new Map(), time: 0 };
  const step = Math.ceil(runs / PROGRESS_STEPS);
  for (let done = 0; done < runs; done += step) {
    const last = Math.min(runs, done + step);
    fightAll(tally, arena, done + 1, last);
    progress?.(last / runs);
  }
  const { outcomes, examples, byLength, time } = tally;
  const sideReport = (side: SideIndex): SideReport => ({
    wins: rateOf(outcomes[side], runs),
    troops: scenario.sides[side].troops.map(({ actor, count }, troop) => {
      const units = arena.units.filter((unit) => unit.side === side && unit.troop === troop);
      const share = (loss: "falls" | "deaths"): number =>
        units.reduce((sum, unit) => sum + unit[loss], 0) / (count * runs);
      return {
        name: actor.name,
        count,
        falls: share("falls"),
        dies: share("deaths"),
        unmodelled: model.unmodelled(actor),
      };
    }),
  });
  return {
    distance,
    runs,
    seed,
    unit: model.unit,
    policy: model.policy,
    sides: [sideReport(0), sideReport(1)],
    draws: rateOf(outcomes[DRAW], runs),
    length: lengthsOf(byLength, runs, time),
    examples,
  };
}

export interface Replay {
  fight: number;
  unit: FightModel["unit"];
  sides: { troops: Pick<TroopReport, "name" | "count">[] }[];
  winner: SideIndex | null;
  length: number;
  notes: Note[];
}

/** One of the fights that `simulate` counts, blow by blow. */
export function replayFight(model: FightModel, scenario: Scenario, fight: number): Replay {
  const arena = arenaOf(model, scenario);
  conform(number(1, { min: 1, max: arena.runs, integer: true }), fight, "fight");
  const notes: Note[] = [];
  const { winner, time } = arena.fight(seededDice(arena.seed, fight), notes);
  const sides = scenario.sides.map(({ troops }) => ({
    troops: troops.map(({ actor: { name }, count }) => ({ name, count })),
  }));
  return { fight, unit: model.unit, sides, winner, length: time, notes };
}
