import { isConstant, pool, poolRange, randomDice, type Dice, type Pool } from "../dice.ts";
import { ODDS_LIMITS, refuseAsTooLarge } from "./limits.ts";
import { checkPool, poolWays, type PoolWays } from "./pool-ways.ts";
import { ratio, times, type Whole } from "./whole.ts";

const YES_OR_NO = pool(1, 2, -1);

/** One throw on the path being followed. */
class Fork {
  id = "";
  lowest = 0;
  /** Which of the throw's `size` totals the path takes. */
  taken = 0;
  size = 1;
  /** Null for a single die, whose totals are equally likely. */
  table: Whole[] | null = null;
  /** The chance of reaching this throw is `before` over the previous fork's `total`. */
  before: Whole = 1;
  total: Whole = 1;

  get ways(): Whole {
    return this.table !== null ? times(this.before, this.table[this.taken] ?? 0) : this.before;
  }
}

/** The same on every call. Nothing that it draws is counted, so it need not be a good generator. */
function scrambler(): () => number {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/**
 * Dice that lead a rule down every path in turn, like an odometer. Run the rule, read `end`, and call `next` until it
 * says no; then they start over. The rule must depend on nothing but its dice.
 */
export class Paths implements Dice {
  /** Whether the path was too unlikely to follow, so that its outcome must not count. */
  cut = false;
  /** Paths that are less likely than this are cut. */
  bound = 0;
  private readonly root = new Fork();
  /** The path's last throw, which holds the chance of the whole path. */
  end = this.root;
  private readonly forks: Fork[] = [];
  /** How many forks are on the path, and how many the rule has passed on this run. */
  private length = 0;
  private passed = 0;
  private followed = 0;
  private tables: Map<string, PoolWays> | undefined;
  private filler: Dice | undefined;

  /** Kept this short so that it is inlined into the rule. */
  roll(thrown: Pool, id: string): number {
    const fork = this.passed < this.length ? this.forks[this.passed] : undefined;
    if (fork === undefined || isConstant(thrown)) return this.branch(thrown, id);
    this.passed++;
    return fork.lowest + fork.taken;
  }

  shows(faces: number, face: number, id: string): boolean {
    if (faces === 1 || face < 1 || face > faces) return face === 1;
    if (this.passed < this.length) return this.roll(YES_OR_NO, id) === 1;
    return this.branch(YES_OR_NO, id, { ways: [faces - 1, 1], total: faces }) === 1;
  }

  next(): boolean {
    if (++this.followed > ODDS_LIMITS.paths) refuseAsTooLarge();
    this.passed = 0;
    this.cut = false;
    while (this.length > 0) {
      if (++this.end.taken < this.end.size) return true;
      this.end = (--this.length > 0 && this.forks[this.length - 1]) || this.root;
    }
    return false;
  }

  private branch(thrown: Pool, id: string, weights?: PoolWays): number {
    if (isConstant(thrown)) return poolRange(thrown).min;
    const { end, length, forks } = this;
    if (++this.passed > ODDS_LIMITS.throws) refuseAsTooLarge();
    this.cut ||= length >= ODDS_LIMITS.sureThrows && ratio(end.ways, end.total) < this.bound;
    // Arbitrary dice let a cut path run out, whichever faces it rerolls, without the cost of an exception.
    if (this.cut) return (this.filler ??= randomDice(scrambler())).roll(thrown, id);
    checkPool(thrown);
    for (let depth = 0; depth < length; depth++) {
      if (forks[depth]?.id === id) throw new Error(`The odds need each throw to have its own id, but "${id}" repeats.`);
    }
    const table = weights ?? (thrown.count === 1 && thrown.keep !== 0 ? null : this.tableOf(thrown));
    const fork = (forks[this.length++] ??= new Fork());
    fork.id = id;
    fork.lowest = poolRange(thrown).min;
    fork.taken = 0;
    fork.size = table ? table.ways.length : thrown.faces;
    fork.table = table && table.ways;
    fork.before = end.ways;
    fork.total = times(end.total, table ? table.total : thrown.faces);
    this.end = fork;
    return fork.lowest;
  }

  private tableOf(thrown: Pool): PoolWays {
    const key = `${thrown.count} ${thrown.faces} ${thrown.keep}`;
    const table = this.tables?.get(key) ?? poolWays(thrown);
    (this.tables ??= new Map()).set(key, table);
    return table;
  }
}
