// Reads cards and the history out of a stored world, without the product's own code for the history.
import { unpacked } from "../../src/rules/core/packed.ts";
import type { Seed } from "./world.ts";

/** A stored card's facts, choices and throws. */
export const playOf = (message: Seed): Seed => unpacked(message.system.play);

export function revisionsIn({ settings }: Seed): Seed[] {
  return Object.entries(settings)
    .flatMap(([key, json]) => (/^xrpg\.history\d+$/.test(key) && json ? [JSON.parse(json)] : []))
    .sort((a, b) => a.number - b.number);
}

/** The steps that stand, in order. Those with no action are edits by hand. */
export function stepsIn(world: Seed): Seed[] {
  const steps = new Map();
  for (const revision of revisionsIn(world)) {
    for (const step of revision.steps) steps.set(step.id, step);
    for (const id of revision.removed ?? []) steps.delete(id);
  }
  return [...steps.values()].sort((a, b) => a.id - b.id);
}

/** What a card's standing steps have written, each with its target. */
export function landedBy(world: Seed, { _id }: Seed): Seed[] {
  return stepsIn(world)
    .filter(({ action }) => action?.card === _id)
    .flatMap(({ writes }) => Object.entries(writes).flatMap(([target, own]) => own.map((one) => ({ target, ...one }))));
}
