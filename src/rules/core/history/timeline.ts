import { byTarget, applyChanges, valueAt, type Change } from "../changes.ts";
import { isRecord } from "../conform.ts";
import { tidy } from "../rating.ts";
import { stateAfter, stateIn, targetsOf, type Step, type World } from "./history.ts";
import { isSame, written, type State, type Write, type Writes } from "./writes.ts";

/** The world as some steps leave it. More can be tried on it; nothing here is ever stored. */
export class Timeline<Action> {
  /** The documents that the latest `record` looked at. */
  readonly read = new Set<string>();
  /** Called before a document is first looked at from now on. */
  onRead?: (target: string) => void;

  readonly #states = new Map<string, State>();
  /** The states that the step being tried has changed, and its writes. */
  #tried = new Map<string, State>();
  #writes: Writes = {};

  constructor(
    private readonly world: World<Action>,
    private readonly start: Writes,
    readonly steps: Step<Action>[],
  ) {}

  state(target: string): State {
    this.read.add(target);
    this.onRead?.(target);
    let state = this.#tried.get(target) ?? this.#states.get(target);
    if (!state) {
      state = stateIn({ start: this.start, steps: this.steps }, target, this.world.blank(target));
      this.#states.set(target, state);
    }
    return state;
  }

  /** Stores a value as it is, with no limit applied. */
  set(target: string, path: string, to: unknown): void {
    const from = valueAt(this.state(target), path);
    if (!isSame(from, to)) this.#write(target, [{ path, from, to }]);
  }

  /** Makes changes as far as they can be made. Those to documents that are gone are passed over. */
  applyChanges(changes: readonly Change[]): void {
    for (const [target, own] of byTarget(changes)) {
      const subject = this.world.subject(target, this);
      if (!subject) continue;
      const { landed, writes } = applyChanges(subject, own);
      const stored = (path: string, value: unknown): unknown => this.world.stored(target, path, value, this);
      const made = landed.map(({ path, ...change }): Write => {
        if ("add" in change) return { path, to: stored(path, change.add) };
        if ("remove" in change) return { path, from: stored(path, change.remove) };
        const dot = path.lastIndexOf(".");
        const to = writes.has(path) ? writes.get(path) : valueAt(writes.get(path.slice(0, dot)), path.slice(dot + 1));
        return { path, to: to === undefined ? to : stored(path, to), delta: change.delta };
      });
      this.#write(target, made);
    }
  }

  /** Makes recorded writes on a world that may have changed: a number moves by as much, within its limits. */
  repeat(writes: Writes = {}): void {
    for (const [target, own] of Object.entries(writes)) for (const write of own) this.#repeat(target, write);
  }

  #repeat(target: string, { path, from, to, delta }: Write): void {
    const state = this.state(target);
    const holder = path.slice(0, Math.max(0, path.lastIndexOf(".")));
    if (delta !== undefined) return this.applyChanges([{ target, path, delta }]);
    if (holder && !isRecord(valueAt(state, holder))) return;
    const held = valueAt(state, path);
    if (typeof to !== "number" || held === from) return this.set(target, path, to);
    const before = from ?? this.world.subject(target, this)?.gauge?.(path, new Map())?.max;
    if (typeof before === "number") this.applyChanges([{ target, path, delta: tidy(to - before) }]);
    else this.set(target, path, to);
  }

  #write(target: string, writes: Write[]): void {
    if (!writes.length) return;
    this.#tried.set(target, written(this.state(target), writes));
    (this.#writes[target] ??= []).push(...writes);
  }

  /** Tries some work, and returns the writes of each of its parts. The timeline stays where it was. */
  record(...parts: (() => void)[]): Writes[] {
    const outer = [this.#tried, this.#writes] as const;
    this.#tried = new Map();
    try {
      return parts.map((part) => {
        this.#writes = {};
        part();
        return this.#writes;
      });
    } finally {
      [this.#tried, this.#writes] = outer;
    }
  }

  /** Tries an action and what follows from it. `own` takes the place of the world's way to play it. */
  attempt(id: number, asked: Action, before?: Step<Action>, own?: () => void): Step<Action> {
    let action = asked;
    this.read.clear();
    const [writes = {}, follows = {}] = this.record(
      own ?? (() => void (action = this.world.play(asked, this, before))),
      () => this.world.follow(action, this, before),
    );
    return { id, action, writes, ...(Object.keys(follows).length > 0 && { follows }) };
  }

  push(step: Step<Action>): void {
    this.steps.push(step);
    for (const target of targetsOf(step)) {
      const state = this.#states.get(target);
      if (state) this.#states.set(target, stateAfter(state, target, step));
    }
  }

  /** Works a document out afresh, after a step that is already in the timeline has gained writes to it. */
  forget(target: string): void {
    this.#states.delete(target);
  }
}
