// Progress goes to stderr, so that commands which build first keep stdout to themselves.
import { parseArgs } from "node:util";
import { declarationsStep, librarySteps } from "./library-steps.ts";
import { runAll } from "./step.ts";
import { packsStep, systemSteps, zipStep } from "./system-steps.ts";

const { dev } = parseArgs({ options: { dev: { type: "boolean" } } }).values;
const mode = dev ? "dev" : "release";
const system = [...systemSteps(mode), packsStep()];
const built =
  (await runAll([...system, ...librarySteps(mode)])) && (dev || (await runAll([declarationsStep, zipStep(system)])));
if (!built) process.exitCode = 1;
