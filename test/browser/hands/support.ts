import { setTimeout as sleep } from "node:timers/promises";
import type { ElementHandle, Locator, Page } from "playwright-core";

const GAP_MS = 150;
const DRAWINGS = `globalThis.drawings ??= (new MutationObserver(() => drawings++)
  .observe(document.body, { subtree: true, childList: true, characterData: true }), 0)`;

/** Clicks a control, and then whatever has come to be in its place, as a hand does. */
export async function clickFast(page: Page, control: Locator | ElementHandle, times = 2) {
  await control.hover();
  for (let clickCount = 1; clickCount <= times; clickCount++) {
    if (clickCount > 1) await sleep(GAP_MS);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
}

/** Waits until nothing has been written or drawn for longer than a round trip. */
export async function untilQuiet(table, page: Page, roundTrip: number) {
  const look = async () => `${table.writeCount()} ${await page.evaluate(DRAWINGS)}`;
  for (let last, next = await look(); next !== last; [last, next] = [next, await look()]) await sleep(roundTrip + 60);
}
