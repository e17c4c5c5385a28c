import type { ActorEntity } from "../../../rules/core/index.ts";
import type { Budget, Problem } from "../../../rules/core/ledger.ts";
import type { FormControl } from "../sheets/controls.ts";
import type { Desk } from "./desk.ts";

/** A part of a step. `numbers`, `picker`, `fields`, `options` and `readyMade` make the usual ones. */
export interface Block<System = unknown> {
  template: string;
  context(desk: Desk<System>): object | Promise<object>;
  /** Answers to clicks on `data-action` within the block. */
  actions?: Record<string, { run(desk: Desk<System>, data: DOMStringMap): unknown }["run"]>;
  /** What to ask the user before a click is answered. */
  question?(desk: Desk<System>, data: DOMStringMap): Promise<string | undefined>;
  /** Answers a change to a control within the block. */
  changed?(desk: Desk<System>, control: FormControl): unknown;
}

export interface Step<System = unknown> {
  id: string;
  blocks: Block<System>[];
  /** Whether the user has made its choices. Without this, it is enough to have been there. */
  done?(build: ActorEntity<System>): boolean;
  shown?(build: ActorEntity<System>): boolean;
}

/** A part of the review, in words that users read. */
export interface Section {
  label: string;
  total?: string;
  entries: string[];
}

/** One game's way to make a character. A build is the character as drafted, in plain data that is never changed. */
export interface Builder<System = unknown> {
  /** A step's texts are `<labels>.<id>.name` and `.hint`. */
  labels: string;
  /** The review follows the last of them. */
  steps: Step<System>[];
  budgets(build: ActorEntity<System>): Budget[];
  /** `base` is the character as it is outside the builder. */
  problems(build: ActorEntity<System>, base: ActorEntity<System>): Problem[];
  summary(build: ActorEntity<System>): Section[];
  /** Last touches to a legal build, as it is written to the actor. */
  finish?(build: ActorEntity<System>, base: ActorEntity<System>): ActorEntity<System>;
}
