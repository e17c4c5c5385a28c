import { afterAll } from "@jest/globals";
import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import type { Page } from "playwright-core";
import { filesUnder } from "../../tools/build/files.ts";
import type { holdBrowser } from "../support/browser.ts";
import { eventually, untilReady } from "../support/table.ts";

export const BUILT_COMMAND = resolve("lib/cli.js");

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "xrpg-test-")));
const previews: ChildProcess[] = [];
afterAll(() => {
  for (const preview of previews) preview.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true });
});

/** A new folder that holds these subfolders, and is gone when the test file ends. */
export function folderWith(...subfolders: string[]) {
  const folder = mkdtempSync(join(scratch, "a folder "));
  for (const name of subfolders) mkdirSync(join(folder, name), { recursive: true });
  return folder;
}

export const foundryFolder = () => folderWith("Config", "Logs", "Data/systems", "Data/worlds", "Data/modules");

export function copyOfProject(leaveOut: string[] = []) {
  const copy = folderWith();
  for (const name of readdirSync(".").filter((name) => ![".git", "node_modules", ...leaveOut].includes(name))) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  return copy;
}

/** The id of a process that has ended, as that of a killed run has. */
export const endedPid = () => spawnSync(process.execPath, ["--version"]).pid;

/** Each file's bytes, by its path in the folder. */
export function contentsOf(folder: string) {
  return Object.fromEntries(filesUnder(folder).map((file) => [relative(folder, file), readFileSync(file, "base64")]));
}

export function xrpg(args: string[], { command = BUILT_COMMAND, env = {}, input = "" } = {}) {
  return spawnSync(process.execPath, [command, ...args], {
    input,
    encoding: "utf8",
    env: { ...process.env, ...env },
    timeout: 50_000,
  });
}

/** Starts `xrpg preview` and waits for its address. `interrupt` resolves to the exit code. */
export function startPreview(args: string[], { command = BUILT_COMMAND, env = {} } = {}) {
  return startServing([process.execPath, command, "preview", ...args], { env });
}

/** The same, for any command that serves the preview. */
export async function startServing([program, ...args]: string[], { env = {}, cwd = ".", patience = 20_000 } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, PORT: "0", ...env } });
  previews.push(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const url = await eventually(() => {
    const address = /http:\/\/127\.0\.0\.1:\d+\S*/.exec(output);
    if (!address) throw new Error(`The preview printed no address: ${output}`);
    return address[0];
  }, patience);
  return {
    url,
    output: () => output,
    async interrupt() {
      child.kill("SIGINT");
      return (await once(child, "exit"))[0];
    },
  };
}

/** Opens a running preview as that user. */
export async function seatAt(hold: ReturnType<typeof holdBrowser>, url: string, user: string) {
  const page = await (await hold.browser()).newPage({ viewport: { width: 1600, height: 1000 } });
  await page.goto(`${url}?user=${user}`);
  await untilReady(page);
  return page;
}

/** Resolves once `act` has made every one of the pages load again. */
export async function reloading(pages: Page[], act: () => unknown) {
  await Promise.all([...pages.map((page) => page.waitForEvent("load")), act()]);
  await Promise.all(pages.map(untilReady));
}
