import { readFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { OutputOptions, RollupCache, RollupOptions } from "rollup";
import { importedBy, write } from "./files.ts";
import { runStep, type Mode, type Step } from "./step.ts";

interface RollupConfig {
  default(flags: {
    configDev: boolean;
    sourceOfWorker(file: string): Promise<string>;
  }): (RollupOptions & { output: OutputOptions })[];
  bundleWorker(file: string, dev: boolean): Promise<string>;
}

/** The parsed modules of each bundle, which a watch keeps between edits. */
const caches = new Map<string, RollupCache | undefined>();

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
export function bundleStep(name: string, entry: string, outputs: string[], mode: Mode): Step {
  const [dev, watch] = [mode !== "release", mode === "watch"];
  return {
    name: `${name}-script`,
    inputs: importedBy(entry),
    outputs: outputs.flatMap((output) => (output.endsWith(".js") ? [output, `${output}.map`] : [output])),
    variant: mode,
    async run() {
      const { rollup } = await import("rollup");
      const bundles = (await loadConfig()).default({
        configDev: dev,
        sourceOfWorker: (file) => sourceOfWorker(file, dev),
      });
      const options = bundles.find(({ input }) => input === entry);
      if (!options) throw new Error(`rollup.config.js has no bundle that starts at ${entry}.`);
      const bundle = await rollup({ ...options, cache: watch && caches.get(entry) });
      caches.set(entry, bundle.cache);
      await bundle.write({ ...options.output, sourcemap: watch });
      await bundle.close();
    },
  };
}
