// `npm run dev`: builds, serves the preview, and then rebuilds and reloads it after each edit.
import { fork } from "node:child_process";
import { once } from "node:events";
import { sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { librarySteps, pageSteps } from "./library-steps.ts";
import { hashFiles, runAll, type Step } from "./step.ts";
import { packsStep, systemSteps } from "./system-steps.ts";

const SOURCES = ["src", "styles", "templates", "lang", "packs", "docs", "system.json"];
/** A save or a checkout writes several files at once. */
const SETTLING_MS = 40;

const reads = ({ inputs }: Step, files: string[]): boolean =>
  files.some((file) => inputs.some((input) => file === input || file.startsWith(`${input}/`)));

let builtIcons = packsStep().variant;

/** Resolves to whether the page could be built. */
async function rebuild(edited: string[], reload: () => void): Promise<boolean> {
  const steps = [...systemSteps("watch"), ...pageSteps("watch")].filter((step) => reads(step, edited));
  if (!(await runAll(steps))) return false;
  if (steps.length > 0) reload();

  // The packs are slow, and most edits that could change them do not, so the page does not wait for them.
  const packs = packsStep();
  if (!reads(packs, edited) && packs.variant === builtIcons) return true;
  builtIcons = packs.variant;
  const before = hashFiles(packs.outputs);
  if ((await runAll([packs])) && hashFiles(packs.outputs) !== before) reload();
  return true;
}

const edited = new Set<string>();
const watcher = watch(SOURCES, { ignoreInitial: true });
watcher.on("all", (_event, file) => edited.add(file.replaceAll(sep, "/")));
await once(watcher, "ready");

await runAll([...systemSteps("watch"), packsStep(), ...librarySteps("watch")]);
const preview = fork("lib/cli.js", ["preview", ...process.argv.slice(2)], { execArgv: [] });
preview.on("exit", (code) => process.exit(code ?? 1));

let unbuilt: string[] = [];
for (;;) {
  if (edited.size === 0) await once(watcher, "all");
  await sleep(SETTLING_MS);
  const files = [...unbuilt, ...edited];
  edited.clear();
  unbuilt = (await rebuild(files, () => preview.send("reload"))) ? [] : files;
}
