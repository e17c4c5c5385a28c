import { cpSync, existsSync, lstatSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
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

function isLinked(target: string): boolean {
  return existsSync(target) && lstatSync(target).isSymbolicLink() && realpathSync(target) === realpathSync(SYSTEM_DIR);
}

function copyTo(path: string): void {
  cpSync(SYSTEM_DIR, path, { recursive: true, filter: (file) => file !== join(SYSTEM_DIR, "xrpg.zip") });
}

// On Windows, a junction needs no special rights. Other systems ignore the kind.
const linkFrom = (path: string): void => symlinkSync(SYSTEM_DIR, path, "junction");

async function install(folder: string, { link }: { link?: boolean }): Promise<void> {
  const systems = join(findDataFolder(folder), "systems");
  const target = join(systems, "xrpg");
  if (link && isLinked(target)) return console.log(`${target} is already linked to ${SYSTEM_DIR}`);
  const reason = await reasonToKeep(target);
  if (reason) throw new Error(`${target} ${reason}. Nothing was changed.`);

  mkdirSync(systems, { recursive: true });
  replaceFolder(target, link ? linkFrom : copyTo);
  console.log(link ? `Linked ${target} to ${SYSTEM_DIR}` : `Installed XRPG in ${target}`);
  console.log("Restart Foundry, then choose XRPG as a world's game system.");
}

export const installCommand = new Command("install")
  .description("put the system into Foundry, replacing an earlier version")
  .argument("<folder>", "Foundry's user data folder, or the Data folder in it")
  .option("--link", "link to this build and make no copy, so that Foundry sees each rebuild")
  .action(install);
