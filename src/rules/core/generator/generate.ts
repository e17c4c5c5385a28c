import { valueAt } from "../changes.ts";
import { conform } from "../conform.ts";
import type { Budget } from "../ledger.ts";
import { group, number, text, type GroupShape } from "../shape.ts";
import { seededDice } from "../simulation/seeded.ts";
import type { Stored } from "../transfer/schema.ts";
import type { Library } from "./library.ts";
import type { Generator, Made, Recipe, Say } from "./model.ts";

export const MAX_GROUP = 200;
export const MAX_SEED = 999_999_999;

const groupShape = group({
  count: number(1, { min: 1, max: MAX_GROUP, integer: true }),
  name: text(),
  seed: number(1, { min: 0, max: MAX_SEED, integer: true }),
});

export interface Generated {
  /** As Foundry stores an actor. */
  data: Stored & { prototypeToken: object };
  /** Its role and what it cost. */
  summary: string;
  budgets: Budget[];
}

export interface Supplies {
  library: Library;
  /** The world's settings. What is absent has its default. */
  rules?: unknown;
  say: Say;
}

/** All that can be asked of a recipe. */
export function orderShape(generator: Generator, recipe: Recipe, rules?: unknown, role?: unknown): GroupShape {
  return group({ ...recipe.options(conform(generator.rules, rules), role).fields, ...groupShape.fields });
}

function storedAs(name: string, notes: string, { actor, squares = 1 }: Made, generator: Generator): Generated["data"] {
  const { type, img } = actor;
  const system = { ...conform(generator.actors[type] ?? group({}), actor.system), notes };
  const items = actor.items.map((item) => ({
    name: item.name,
    type: item.type,
    img: item.img,
    system: structuredClone(item.system) as Stored["system"],
  }));
  const texture = { src: img.replace("/icons/", "/icons/tokens/") };
  const prototypeToken = { name, texture, width: squares, height: squares, lockRotation: true };
  return { name, type, img, system, items, prototypeToken };
}

/**
 * Makes a group, or refuses. Each member has dice of its own, so a larger group from one seed begins with the same
 * members.
 */
export function generate(generator: Generator, recipe: Recipe, order: unknown, supplies: Supplies): Generated[] {
  const { library, say } = supplies;
  const rules = conform(generator.rules, supplies.rules);
  const options = conform(recipe.options(rules, valueAt(order, "role")), order);
  const { count, seed, name: given } = conform(groupShape, order);
  const taken = new Set<string>();

  function nameOf({ drawName, label }: Made, index: number): string {
    if (given.trim() || !drawName) return `${given.trim() || say(label)}${count > 1 ? ` ${index + 1}` : ""}`;
    let name = drawName();
    while (taken.has(name)) name = drawName();
    taken.add(name);
    return name;
  }

  return Array.from({ length: count }, (_, index) => {
    const made = recipe.make(options, { dice: seededDice(seed, index), seed, index, library, rules, say });
    const costs = made.budgets.map(({ spent, total, label }) =>
      say("XRPG.Generator.cost", { spent: String(spent), total: String(total), points: say(label) }),
    );
    const summary = [say(made.label), ...costs].join(" · ");
    // Not the description, which players with limited access can read.
    const notes = `<p>${say("XRPG.Generator.note", { summary, seed: String(seed) })}</p>`;
    return { data: storedAs(nameOf(made, index), notes, made, generator), summary, budgets: made.budgets };
  });
}
