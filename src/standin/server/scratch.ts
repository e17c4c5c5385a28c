import { lstatSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

/** In a container every run has the same process id, so the id alone cannot tell our own folders from an earlier run's. */
const ours = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return Object(error).code === "EPERM";
  }
}

/** The scratch folders of one kind that a killed run of this user's has left in `parent`. */
export function leftovers(parent: string, prefix: string): string[] {
  return readdirSync(parent).flatMap((name) => {
    const [, pid] = (name.startsWith(prefix) && /^(\d+)-\w{6}$/.exec(name.slice(prefix.length))) || [];
    const path = join(parent, name);
    if (!pid || ours.has(path) || (Number(pid) !== process.pid && isRunning(Number(pid)))) return [];
    return lstatSync(path, { throwIfNoEntry: false })?.uid === (process.getuid?.() ?? 0) ? [path] : [];
  });
}

export function removeScratch(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  ours.delete(folder);
}

/** Makes a folder for work in progress, and clears those of its kind that a killed run has left. */
export function makeScratch(parent: string, prefix: string): string {
  leftovers(parent, prefix).forEach(removeScratch);
  const folder = mkdtempSync(join(parent, `${prefix}${process.pid}-`));
  ours.add(folder);
  return folder;
}
