import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import swc from "@rollup/plugin-swc";
import terser from "@rollup/plugin-terser";
import { rollup } from "rollup";

const { dependencies, version } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));
const WORKER = "?worker";

/** Our imports name their files in full, so finding one needs no search of the disk. */
const ownFiles = {
  name: "own-files",
  resolveId: (source, importer) =>
    /^\.\.?\/.*\.ts(\?worker)?$/.test(source) ? resolve(dirname(importer), source) : null,
};

function compile({ browser, minify = false }) {
  return [
    ownFiles,
    nodeResolve({ extensions: [".ts", ".mjs", ".js"], browser, preferBuiltins: !browser }),
    commonjs({ include: /node_modules/ }),
    // Class fields must behave here as they do under jest.
    swc({
      include: /\.ts$/,
      swc: { jsc: { target: "es2022", loose: false, transform: { useDefineForClassFields: true } } },
    }),
    // Foundry stores rolls and sheet choices by class name.
    minify && terser({ keep_classnames: true, compress: { passes: 2 }, maxWorkers: 1 }),
  ];
}

/** A worker's whole bundle, as text. */
export async function bundleWorker(input, dev) {
  const worker = await rollup({ input, onwarn, treeshake: !dev, plugins: compile({ browser: true, minify: !dev }) });
  const { output } = await worker.generate({ format: "iife", inlineDynamicImports: true });
  await worker.close();
  return output[0].code;
}

/** Turns `import source from "./x.worker.ts?worker"` into that file's bundle, as a string for a Blob. */
function workerSource(sourceOf) {
  return {
    name: "worker-source",
    async load(id) {
      if (!id.endsWith(WORKER)) return null;
      return `export default ${JSON.stringify(await sourceOf(id.slice(0, -WORKER.length)))};`;
    },
  };
}

/** An update renames the chunks, so a page that was open before it must be reloaded to get one. */
const reportFailedImports = {
  name: "report-failed-imports",
  renderDynamicImport: () => ({
    left: "import(",
    right: `).catch((error) => { Hooks.callAll("xrpg.importFailed"); throw error; })`,
  }),
};

function onwarn(warning, warn) {
  if (warning.code === "UNRESOLVED_IMPORT") throw new Error(warning.message);
  if (warning.code !== "CIRCULAR_DEPENDENCY" && !warning.id?.includes("node_modules")) warn(warning);
}

const external = (id) => isBuiltin(id) || id in dependencies;

/** `--configDev` neither minifies nor drops unused code. The build passes a `sourceOfWorker` that keeps its results. */
export default ({ configDev, sourceOfWorker = (input) => bundleWorker(input, configDev) }) => [
  {
    input: "src/foundry/index.ts",
    // No chunk may import the entry: a host that adds a query to its address would run the system twice.
    preserveEntrySignatures: "strict",
    // The rules are pure, so those that only a window uses can load with that window.
    treeshake: !configDev && { moduleSideEffects: (id) => !/src[\\/]rules[\\/]/.test(id) },
    // A proxy that had cached the entry under one name would go on asking for the last version's chunks.
    output: { dir: "dist", format: "es", entryFileNames: `xrpg-${version}.js`, chunkFileNames: "chunks/[name]-[hash].js" },
    plugins: [workerSource(sourceOfWorker), reportFailedImports, compile({ browser: true, minify: !configDev })],
    onwarn,
  },
  {
    input: "src/standin/client/main.ts",
    treeshake: !configDev,
    output: { file: "lib/standin/client.js", format: "es", inlineDynamicImports: true },
    plugins: compile({ browser: true }),
    onwarn,
  },
  {
    input: "src/rules/index.ts",
    treeshake: !configDev,
    output: { file: "lib/rules.js", format: "es", inlineDynamicImports: true },
    plugins: compile({ browser: false }),
    external,
    onwarn,
  },
  {
    input: "src/cli/index.ts",
    treeshake: !configDev,
    output: { file: "lib/cli.js", format: "es", inlineDynamicImports: true, banner: "#!/usr/bin/env node" },
    plugins: compile({ browser: false }),
    external,
    onwarn,
  },
];
