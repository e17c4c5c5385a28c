import type { Dice } from "../dice.ts";
import type { Budget } from "../ledger.ts";
import type { PlainActor, Shapes } from "../plain-document.ts";
import type { Wording } from "../refusal.ts";
import type { Data, GroupShape } from "../shape.ts";
import type { Library } from "./library.ts";

export type Say = (key: string, data?: Wording) => string;

/** What a recipe has to hand while it makes one member of a group. */
export interface Workshop<Rules> {
  dice: Dice;
  seed: number;
  /** Its place in the group, from 0. */
  index: number;
  library: Library;
  rules: Rules;
  say: Say;
}

export interface Made {
  actor: PlainActor;
  /** A translation key for its role or kind. */
  label: string;
  /** Draws a personal name. Without one, it is named after its label. */
  drawName?: () => string;
  budgets: Budget[];
  /** The side of its token. */
  squares?: number;
}

/** One kind of thing that a game can generate. Its name is `XRPG.Generator.Kind.<key>`. */
export interface Recipe<Rules = unknown, Options extends GroupShape = GroupShape> {
  /** Their labels are `XRPG.Fields.generator.<key>`. The defaults can follow the world's settings and the role. */
  options(rules: Rules, role?: unknown): Options;
  make(options: Data<Options>, workshop: Workshop<Rules>): Made;
}

export interface Generator {
  actors: Shapes;
  /** The world's settings that it reads. */
  rules: GroupShape;
  /** The first is the usual one. */
  recipes: Record<string, Recipe>;
}

/** Checks a recipe against its own options, which are then forgotten: `generate` conforms each order to them. */
export function recipe<Options extends GroupShape>(typed: Recipe<unknown, Options>): Recipe {
  return typed as unknown as Recipe;
}

/** The build ships each picture that is named in such a call. */
export function icon(name: string): string {
  return `systems/xrpg/icons/${name}.svg`;
}

/** Roles list their keys as words, which reads better than arrays. */
export function words(list = ""): string[] {
  return list.split(" ").filter(Boolean);
}
