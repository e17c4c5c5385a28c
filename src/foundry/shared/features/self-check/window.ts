import { attempt, notify } from "../../adapter/text.ts";
import { SystemWindow } from "../../windows/window.ts";
import { problemOf, reportOf, verdictOf } from "./report.ts";
import { requireFitWorld, runSelfCheck, stepName, type Result } from "./run.ts";

const ICONS = { passed: "check", failed: "xmark", skipped: "minus" };

class SelfCheckWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["xrpg-transfer", "xrpg-self-check"],
    window: { title: "XRPG.SelfCheck.title" },
    position: { width: 560, top: 60 },
  };
  static override template = "shared/self-check";

  #results: Result[] = [];
  #isRunning = false;

  /** Runs to the end even if the window is closed, so that it always cleans up. */
  async run(): Promise<void> {
    requireFitWorld();
    if (this.#isRunning) return void (await this.render({ force: true }));
    this.#isRunning = true;
    this.#results = [];
    try {
      await this.render({ force: true });
      for await (const result of runSelfCheck()) {
        this.#results.push(result);
        void this.render();
      }
    } finally {
      this.#isRunning = false;
    }
    await this.render({ force: true });
  }

  protected override view(): object {
    const results = this.#results;
    const steps = results.map((result) => {
      const { step, state } = result;
      return { name: stepName(step), state, icon: ICONS[state], problem: problemOf(result) };
    });
    return { steps, ...(!this.#isRunning && { verdict: verdictOf(results), report: reportOf(results) }) };
  }

  protected override async clicked(action: string): Promise<void> {
    if (action === "again") return this.run();
    await game.clipboard.copyPlainText(reportOf(this.#results));
    notify("info", "XRPG.SelfCheck.copied");
  }
}

let only: SelfCheckWindow | undefined;

export function openSelfCheck(): Promise<void> {
  return attempt(() => (only ??= new SelfCheckWindow()).run());
}
