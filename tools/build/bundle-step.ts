import { readFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { OutputOptions, RollupOptions } from "rollup";
import { importedBy, write } from "./files.ts";
import { runStep, type Step } from "./step.ts";

interface RollupConfig {
  default(flags: {
    configDev: boolean;
    sourceOfWorker(file: string): Promise<string>;
  }): (RollupOptions & { output: OutputOptions })[];
  bundleWorker(file: string, dev: boolean): Promise<string>;
}

const loadConfig = (): Promise<RollupConfig> => import(pathToFileURL(resolve("rollup.config.js")).href);

/** Each worker is a step of its own, since most edits reach none of them. */
async function sourceOfWorker(file: string, dev: boolean): Promise<string> {
  const entry = relative(".", file).replaceAll(sep, "/");
  const name = entry.replaceAll("/", "-");
  const output = `.cache/workers/${name}.js`;
  await runStep({
    name,
    inputs: importedBy(entry),
    outputs: [output],
    variant: String(dev),
    run: async () => write(output, await (await loadConfig()).bundleWorker(file, dev)),
  });
  return readFileSync(output, "utf8");
}

/** Builds the bundle of `rollup.config.js` that starts at `entry`. */
export function bundleStep(name: string, entry: string, outputs: string[], dev: boolean): Step {
  return {
    name: `${name}-script`,
    inputs: importedBy(entry),
    outputs,
    variant: String(dev),
    async run() {
      const { rollup } = await import("rollup");
      const bundles = (await loadConfig()).default({
        configDev: dev,
        sourceOfWorker: (file) => sourceOfWorker(file, dev),
      });
      const options = bundles.find(({ input }) => input === entry);
      if (!options) throw new Error(`rollup.config.js has no bundle that starts at ${entry}.`);
      const bundle = await rollup(options);
      await bundle.write(options.output);
      await bundle.close();
    },
  };
}
