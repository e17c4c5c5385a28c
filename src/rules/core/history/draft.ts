import { stateIn, targetsOf, type History, type Step, type World } from "./history.ts";
import { rework, type Amendments, type Reworked } from "./rework.ts";
import type { Timeline } from "./timeline.ts";
import { differences, isSame, type State } from "./writes.ts";

/** How one document has to change. `from` is absent if it does not exist yet. */
export interface Transition {
  from?: State;
  to: State;
}

/** The next version of a history: some steps amended or left out, and new ones after them. It stores nothing. */
export class Draft<Action> {
  readonly timeline: Timeline<Action>;
  /** The later steps that the amendments changed. */
  readonly reworked: Reworked<Action>[];

  /** The edits by hand that the history has not seen yet, for the documents that have been looked at. */
  readonly #edits: Step<Action>;
  readonly #actual = new Map<string, State | undefined>();
  #lastId: number;

  constructor(
    private readonly world: World<Action>,
    private readonly history: History<Action>,
    amendments: Amendments<Action> = new Map(),
  ) {
    ({ timeline: this.timeline, reworked: this.reworked } = rework(world, history, amendments));
    this.#lastId = history.lastId + 1;
    this.#edits = { id: this.#lastId, writes: {} };
    this.timeline.push(this.#edits);
    this.timeline.onRead = (target) => this.#noticeEdits(target);
  }

  #noticeEdits(target: string): void {
    if (this.#actual.has(target)) return;
    const { world, timeline } = this;
    const known = stateIn(this.history, target, world.blank(target));
    const actual = world.actual(target, known);
    this.#actual.set(target, actual);
    const edits = actual ? differences(known, actual) : [];
    if (!edits.length) return;
    const [writes] = isSame(known, timeline.state(target))
      ? [{ [target]: edits }]
      : timeline.record(() => timeline.repeat({ [target]: edits }));
    Object.assign(this.#edits.writes, writes);
    timeline.forget(target);
  }

  /** Adds a step, or refuses. `own` lands changes that are repeated as they are if the step is reworked. */
  take(action: Action, own?: () => void): Step<Action> {
    const step = this.timeline.attempt(this.#lastId + 1, action, undefined, own);
    this.#lastId++;
    this.timeline.push(step);
    return step;
  }

  /** The same for an action that is worth no step if it changes nothing. */
  takeIfNeeded(action: Action): void {
    if (!targetsOf(this.take(action)).length) this.timeline.steps.pop();
  }

  /** The new history, the steps that differ from the old one, and what the documents must become. */
  finish(): { history: History<Action>; steps: Step<Action>[]; removed: number[]; changed: Map<string, Transition> } {
    const [old, fresh] = [new Set(this.history.steps), new Set(this.timeline.steps)];
    const differing = [...old, ...fresh].filter((step) => step !== this.#edits && old.has(step) !== fresh.has(step));
    const changed = new Map<string, Transition>();
    for (const target of new Set(differing.flatMap(targetsOf))) {
      const to = this.timeline.state(target);
      const from = this.#actual.get(target);
      if (!isSame(from, to)) changed.set(target, { from, to });
    }
    // Edits are worth keeping only once something has been built on them.
    if (!differing.length || !targetsOf(this.#edits).length) fresh.delete(this.#edits);
    const ids = new Set([...fresh].map(({ id }) => id));
    return {
      history: { start: this.history.start, steps: [...fresh], lastId: this.#lastId },
      steps: [...fresh].filter((step) => !old.has(step)),
      removed: [...old].flatMap(({ id }) => (ids.has(id) ? [] : id)),
      changed,
    };
  }
}
