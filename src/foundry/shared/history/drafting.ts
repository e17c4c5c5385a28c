// A step is worked out on a draft of the world, and only then written. While that goes on, code that looks up a
// document gets the draft's copy. The work is synchronous, so no window ever sees a draft.
import type { Change } from "../../../rules/core/index.ts";
import type { TableTimeline } from "./action.ts";

export interface Drafting {
  timeline: TableTimeline;
  /** The actor as the timeline has it. */
  actor(actor: Actor.Implementation): Actor.Implementation;
  /** The UUIDs of the documents that the history or this request has had to do with. */
  known: ReadonlySet<string>;
  /** What has been rolled for this request, by name. */
  rolled: Map<string, unknown>;
}

let current: Drafting | undefined;

export function drafting(): Drafting | undefined {
  return current;
}

export function whileDrafting<Result>(next: Drafting, work: () => Result): Result {
  const outer = current;
  current = next;
  try {
    return work();
  } finally {
    current = outer;
  }
}

function required(): Drafting {
  if (!current) throw new Error("Only a step of the history can change the world.");
  return current;
}

export function timeline(): TableTimeline {
  return required().timeline;
}

/** Makes changes as part of the step that is being worked out. */
export function applyToDraft(changes: readonly Change[] = []): void {
  timeline().applyChanges(changes);
}

export function drafted(actor: Actor.Implementation): Actor.Implementation {
  return current?.actor(actor) ?? actor;
}

/** Foundry's dice take time. This breaks off the work, which begins again once they have been rolled. */
export class Unrolled extends Error {
  constructor(readonly roll: () => Promise<void>) {
    super("A step needs dice.");
  }
}

/** What `roll` resolves to. It is called once in a request for each name. */
export function rolled<Result>(name: string, roll: () => Promise<Result>): Result {
  const results = required().rolled;
  if (results.has(name)) return results.get(name) as Result;
  throw new Unrolled(async () => void results.set(name, await roll()));
}
