import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ClassicLevel } from "classic-level";
import { makeScratch, removeScratch } from "../../standin/server/scratch.ts";

/** Opening a LevelDB rewrites its files, even if it is locked, so this opens an empty one that shares the lock. */
async function isLocked(lockFile: string): Promise<boolean> {
  const probe = makeScratch(tmpdir(), "xrpg-lock-");
  try {
    symlinkSync(lockFile, join(probe, "LOCK"));
    const database = new ClassicLevel(probe);
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    const { code, message } = Object(Object(error).cause ?? error);
    if (code === "LEVEL_LOCKED") return true;
    throw new Error(`Cannot tell whether ${lockFile} is in use: ${message}. Nothing was changed.`, { cause: error });
  } finally {
    removeScratch(probe);
  }
}

/** The name of a pack in the folder that another process holds open, if there is one. */
export async function findLockedPack(packs: string): Promise<string | undefined> {
  // Windows itself refuses to move a folder that has open files.
  if (process.platform === "win32" || !existsSync(packs)) return undefined;
  for (const name of readdirSync(packs)) {
    const lockFile = resolve(packs, name, "LOCK");
    if (existsSync(lockFile) && (await isLocked(lockFile))) return name;
  }
  return undefined;
}
