// Checks the world against its cards: whatever differs from the start is what their standing steps have written.
import { expect } from "@jest/globals";
import { stepsIn } from "../../support/history.ts";
import type { Page } from "playwright-core";
import { eventually } from "../../support/table.ts";
import { run } from "./seats.ts";

export type State = Record<string, number>;

/** Every number that a card can change, and a 1 for each condition, by "<uuid> <path>". */
export function stateOf(page: Page): Promise<State> {
  return run(
    page,
    `const state = {};
    const actors = [...game.actors, ...game.scenes.contents[0].tokens.map(({ actor }) => actor)];
    for (const { uuid, system } of actors.flatMap((actor) => [actor, ...actor.items])) {
      const walk = (path, stored) => {
        const value = system.read(path);
        if (/^conditions\\.[^.]+$/.test(path)) state[uuid + " " + path] = 1;
        else if (typeof value === "number") state[uuid + " " + path] = value;
        else if (stored && typeof stored === "object") for (const key in stored) walk(path + "." + key, stored[key]);
      };
      for (const field of system.constructor.changeable) walk(field, system._source[field]);
    }
    return state;`,
  );
}

function withSteps(start: State, steps): State {
  const state = { ...start };
  for (const [target, writes] of steps.flatMap((step) => Object.entries(step.writes))) {
    for (const { path, delta, to } of writes) {
      const key = `${target} ${path}`;
      if (delta !== undefined && key in start) state[key] = Math.round((state[key] + delta) * 1e6) / 1e6;
      else if (delta === undefined && to) state[key] = 1;
      else if (delta === undefined) Reflect.deleteProperty(state, key);
    }
  }
  return state;
}

/** No change is lost or doubled, as this page sees the world. `skip` is how many cards there were at the start. */
export function balances(table, page: Page, start: State, skip = 0) {
  return eventually(async () => {
    const world = table.snapshot();
    const cards = new Set(world.messages.slice(skip).map(({ _id }) => _id));
    const steps = stepsIn(world).filter(({ action }) => cards.has(action?.card));
    expect(await stateOf(page)).toEqual(withSteps(start, steps));
  });
}

/** The UUIDs of the documents that differ. */
export function differing(before: State, after: State) {
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return [...new Set(keys.map((key) => key.split(" ")[0]))];
}
