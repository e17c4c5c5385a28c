// Progress goes to stderr, so that commands which build first keep stdout to themselves.
import { parseArgs } from "node:util";
import { declarationsStep, librarySteps } from "./library-steps.ts";
import { runStep, type Step } from "./step.ts";
import { systemSteps, zipStep } from "./system-steps.ts";

/** Tries every step, so that one build names all that is broken. Resolves to whether all of them worked. */
async function runAll(steps: Step[]): Promise<boolean> {
  let worked = true;
  for (const step of steps) {
    const start = performance.now();
    try {
      if (await runStep(step)) console.error(`Built ${step.name} in ${Math.round(performance.now() - start)} ms`);
    } catch (error) {
      console.error(`FAILED ${step.name}: ${error instanceof Error ? error.message : String(error)}`);
      worked = false;
    }
  }
  return worked;
}

const { dev = false } = parseArgs({ options: { dev: { type: "boolean" } } }).values;
const system = systemSteps(dev);
const built =
  (await runAll([...system, ...librarySteps(dev)])) && (dev || (await runAll([declarationsStep, zipStep(system)])));
if (!built) process.exitCode = 1;
