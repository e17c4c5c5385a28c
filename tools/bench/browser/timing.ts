import type { Page } from "playwright-core";
import { tenfold, type Measurement } from "../benchmark.ts";

/** Milliseconds, by what was timed. */
export type Times = Record<string, number>;

const ROUNDS = 3;

export const click = (selector: string): string => `document.querySelector(${JSON.stringify(selector)}).click()`;

/** Milliseconds from running a script until it has ended and the page shows something, with layout. */
export function timeUntil(page: Page, script: string, selector = "body"): Promise<number> {
  return page.evaluate(`(async () => {
    const find = () => document.querySelector(${JSON.stringify(selector)});
    const start = performance.now();
    await ${script};
    await new Promise((resolve, reject) => {
      const watcher = new MutationObserver(() => find() && (watcher.disconnect(), resolve()));
      if (find()) return resolve();
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
      setTimeout(reject, 60_000, new Error(${JSON.stringify(`The page never showed ${selector}`)}));
    });
    find().getBoundingClientRect();
    return performance.now() - start;
  })()`);
}

/** Each step's best time over a few rounds, so that loading its script and a busy machine are left out. */
export async function bestOfRounds(round: () => Promise<Times>): Promise<Times> {
  const best: Times = {};
  for (let count = 0; count < ROUNDS; count++) {
    for (const [name, time] of Object.entries(await round())) best[name] = Math.min(best[name] ?? Infinity, time);
  }
  return best;
}

export function tenfoldRows(usual: Times, large: Times, what: string): Measurement[] {
  return Object.entries(usual).map(([name, time]) => tenfold(`${name} at 10× the ${what}`, time, large[name] ?? NaN));
}
