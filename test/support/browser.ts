import type { Browser } from "playwright-core";
import { findChromium } from "../../tools/chromium.ts";

const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/**
 * The address bar's pop-ups are web pages, which cost more to load for each seat than the game does. This list replaces
 * Playwright's own, so the rest repeat those of its features that call out or upset automation.
 */
const FEATURES_OFF = [
  ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
  ["AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"],
  ["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"],
].flat();

async function launch(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Found no Chrome or Chromium. Install one, or set CHROME_PATH to it.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: [...OFFLINE_FLAGS, `--disable-features=${FEATURES_OFF.join()}`] });
}

const holds = new Set<object>();
let running: Promise<Browser> | undefined;

/** A hold on the one shared Chromium, which starts when first asked for and closes with the last release. */
export function holdBrowser() {
  const hold = {
    browser: () => (running ??= launch()),
    async release() {
      holds.delete(hold);
      if (holds.size > 0) return;
      const closing = running;
      running = undefined;
      await (await closing)?.close();
    },
  };
  holds.add(hold);
  return hold;
}
