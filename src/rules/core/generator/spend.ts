import { valueAt } from "../changes.ts";
import type { Dice } from "../dice.ts";
import { withField, withItem } from "../ledger-edits.ts";
import { leftOf, worsened, type Budget, type Problem } from "../ledger.ts";
import type { PlainActor, PlainDocument } from "../plain-document.ts";
import { varied } from "./chance.ts";

const FIRST_RUN = 32;

/** A game's own verdict on a build. */
export interface Judge<Build> {
  budgets(build: Build): Budget[];
  problems(build: Build): Problem[];
}

/** Something that a role buys, a level at a time. */
export interface Wish<Build> {
  /** Levels are bought in proportion to these. */
  weight: number;
  level(build: Build): number;
  at(build: Build, level: number): Build;
  most: number;
}

/** A number in the actor's system data. */
export function fieldWish<Build extends PlainActor>(path: string, weight: number, most: number): Wish<Build> {
  return {
    weight,
    most,
    level: (build) => Number(valueAt(build.system, path)),
    at: (build, level) => withField(build, path, level),
  };
}

/** An item, which is owned from its first level on. */
export function itemWish<Build extends PlainActor>(
  item: PlainDocument,
  path: string,
  weight: number,
  most: number,
): Wish<Build> {
  return {
    weight,
    most,
    level: ({ items }) => Number(valueAt(items.find(({ id }) => id === item.id)?.system, path) ?? 0),
    at: (build, level) => withItem(build, withField(item, path, level)),
  };
}

export function isOverspent(budgets: Budget[]): boolean {
  return budgets.some((budget) => leftOf(budget) < 0);
}

/**
 * Buys whichever wish lags furthest behind its weight, until the game's rules bar them all. Each weight first moves by
 * up to `variety` percent, which is what tells two of one role apart.
 */
export function spend<Build>(
  start: Build,
  wishes: Wish<Build>[],
  judge: Judge<Build>,
  dice: Dice,
  variety = 15,
): Build {
  let open = wishes.map((wish) => ({ wish, weight: varied(dice, wish.weight, variety), next: wish.level(start) + 1 }));
  let [build, problems] = [start, judge.problems(start)];
  // Judging is the slow part, so purchases are judged in runs, which shrink as the limits come near.
  let run = FIRST_RUN;
  while (open.length > 0) {
    const planned = open.map((one) => ({ ...one }));
    const bought = new Set<(typeof planned)[number]>();
    for (let step = 0; step < run; step++) {
      const due = planned.reduce((a, b) => (b.next / b.weight < a.next / a.weight ? b : a));
      if (due.next++ === due.wish.most) due.weight = 0;
      bought.add(due);
    }
    const tried = [...bought].reduce((made, { wish, next }) => wish.at(made, next - 1), build);
    const isPast = [...bought].some(({ wish, next }) => next - 1 > wish.most) || isOverspent(judge.budgets(tried));
    const found = isPast ? undefined : judge.problems(tried);
    if (found && !worsened(problems, found)) [build, problems, open, run] = [tried, found, planned, 2 * run];
    else if (run > 1) run = Math.ceil(run / 4);
    else open = planned.filter((one) => !bought.has(one));
  }
  return build;
}
