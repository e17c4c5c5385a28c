import { existsSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { leftovers, makeScratch, removeScratch } from "../../standin/server/scratch.ts";

const STAGING = ".xrpg-install-";

/** A run that was killed in the middle of the swap has left the only copy in its staging folder. */
function restoreIfLost(target: string): void {
  for (const staging of leftovers(dirname(target), STAGING)) {
    const old = join(staging, "old");
    if (!existsSync(target) && existsSync(old)) renameSync(old, target);
  }
}

/** Replaces `target` with what `make` puts at the path that it is given, or leaves it as it was. */
export function replaceFolder(target: string, make: (path: string) => void): void {
  restoreIfLost(target);
  // A listener holds Ctrl-C back until this synchronous work is over.
  const deferInterrupt = (): void => {};
  const staging = makeScratch(dirname(target), STAGING);
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  process.on("SIGINT", deferInterrupt);
  try {
    make(fresh);
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } catch (cause) {
    if (existsSync(old)) renameSync(old, target);
    const { code, message } = Object(cause);
    const hint = ["EBUSY", "EPERM"].includes(code) ? " If a world is running, close Foundry first." : "";
    throw new Error(`Could not install in ${target}: ${message}. Nothing was changed.${hint}`, { cause });
  } finally {
    const holdsOnlyCopy = existsSync(old) && !existsSync(target);
    if (!holdsOnlyCopy) removeScratch(staging);
    process.off("SIGINT", deferInterrupt);
  }
}
