import { existsSync, lstatSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { findDataFolder } from "./data-folder.ts";
import { findLockedPack } from "./pack-lock.ts";
import { replaceFolder } from "./replace-folder.ts";
import { SYSTEM_DIR } from "../package-paths.ts";

/** Why what is at the target must not be replaced, if there is a reason. */
async function reasonToKeep(target: string): Promise<string | undefined> {
  const existing = lstatSync(target, { throwIfNoEntry: false });
  if (!existing) return undefined;
  if (existing.isSymbolicLink()) return "is a link, probably to a development checkout. Remove the link first";
  if (!existing.isDirectory()) return "is a file, not a folder. Move it away first";
  if ([".git", "package.json"].some((name) => existsSync(join(target, name)))) {
    return "is a development checkout. Move it away first";
  }
  const pack = await findLockedPack(join(target, "packs"));
  return pack && `is in use: a running world has locked the pack ${pack}. Return to Setup or close Foundry first`;
}

async function install(folder: string): Promise<void> {
  const systems = join(findDataFolder(folder), "systems");
  const target = join(systems, "xrpg");
  const reason = await reasonToKeep(target);
  if (reason) throw new Error(`${target} ${reason}. Nothing was changed.`);

  mkdirSync(systems, { recursive: true });
  replaceFolder(target, SYSTEM_DIR, (path) => path !== join(SYSTEM_DIR, "xrpg.zip"));
  console.log(`Installed XRPG in ${target}\nRestart Foundry, then choose XRPG as a world's game system.`);
}

export const installCommand = new Command("install")
  .description("put the system into Foundry, replacing an earlier version")
  .argument("<folder>", "Foundry's user data folder, or the Data folder in it")
  .action(install);
