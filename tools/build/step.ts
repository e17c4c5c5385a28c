import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { filesUnder, readJson, writeJson } from "./files.ts";

/** A `dev` build skips what only a release needs. A `watch` build is one with source maps, in a process that lives on. */
export type Mode = "release" | "dev" | "watch";

export interface Step {
  name: string;
  /** Files and folders that decide the result. */
  inputs: string[];
  /** Files and folders that only this step writes. They are cleared before it runs. */
  outputs: string[];
  /** Leaves the outputs for `run` to update, because Foundry's hot reload follows files that change. */
  inPlace?: boolean;
  /** Why the outputs must not be replaced just now, if they must not. */
  reasonToWait?(): Promise<string | undefined>;
  /** Whatever else decides the result. */
  variant?: string;
  run(): void | Promise<void>;
}

interface Stamp {
  inputs: string;
  outputs: string;
  paths?: string[];
}

const BUILD_ITSELF = ["package.json", "package-lock.json", "rollup.config.js", "tools/build"];

export function hashFiles(paths: string[], variant = ""): string {
  const hash = createHash("sha1").update(variant);
  for (const file of filesUnder(...paths)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/** Runs the step unless its inputs and outputs are as it last left them. Resolves to whether it ran. */
export async function runStep(step: Step, cache = ".cache/build"): Promise<boolean> {
  const stampFile = `${cache}/${step.name}.json`;
  const inputs = hashFiles([...BUILD_ITSELF, ...step.inputs], step.variant);
  const last = existsSync(stampFile) ? readJson<Stamp>(stampFile) : undefined;
  if (last?.inputs === inputs && last.outputs === hashFiles(step.outputs)) return false;
  const reason = await step.reasonToWait?.();
  if (reason) throw new Error(reason);

  // An output that is named after the version would otherwise stay beside its successor.
  const dropped = last?.paths?.filter((path) => !step.outputs.includes(path)) ?? [];
  for (const path of [stampFile, ...dropped, ...(step.inPlace ? [] : step.outputs)])
    rmSync(path, { recursive: true, force: true });
  await step.run();
  writeJson(stampFile, { inputs, outputs: hashFiles(step.outputs), paths: step.outputs } satisfies Stamp);
  return true;
}

/** Tries every step, so that one build names all that is broken. Resolves to whether all of them worked. */
export async function runAll(steps: Step[]): Promise<boolean> {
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
