import { reasonFor } from "../../adapter/reason.ts";
import { SYSTEM_ID } from "../../adapter/system.ts";
import { t } from "../../adapter/text.ts";
import { cleanUp } from "./bench.ts";
import { perform, requireFitWorld, SCENARIOS, STEP_LIMIT_MS, stepName } from "./run.ts";

/** The part of Mocha's `this` that we use. */
interface Running {
  timeout(milliseconds: number): void;
  skip(): never;
}

interface Mocha {
  describe(title: string, define: (this: Running) => void): void;
  it(title: string, test: (this: Running) => Promise<void>): void;
  before(hook: () => Promise<void>): void;
  after(hook: () => Promise<void>): void;
}

export interface Quench {
  registerBatch(key: string, register: (context: Mocha) => void, options: { displayName: string }): void;
}

/** Mocha shows an error's message, and a refusal's is only a key. */
async function worded(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (cause) {
    throw new Error(reasonFor(cause), { cause });
  }
}

/** One batch for each scenario of the self-check. */
export function registerBatches(quench: Quench): void {
  for (const scenario of SCENARIOS) {
    const title = t(`XRPG.SelfCheck.Scenario.${scenario.name}`);
    const register = ({ describe, it, before, after }: Mocha): void =>
      describe(title, function () {
        // Our own limit comes first, and says more.
        this.timeout(2 * STEP_LIMIT_MS);
        before(() => worded(requireFitWorld));
        after(() => worded(cleanUp));
        let hasFailed = false;
        for (const [step, work] of Object.entries(scenario.steps())) {
          it(stepName(step), async function () {
            if (hasFailed) this.skip();
            hasFailed = true;
            await worded(() => perform(work));
            hasFailed = false;
          });
        }
      });
    quench.registerBatch(`${SYSTEM_ID}.selfCheck.${scenario.name}`, register, { displayName: `XRPG: ${title}` });
  }
}
