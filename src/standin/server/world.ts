import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CONST } from "../common/constants.ts";
import { embeddedIn, WORLD_COLLECTIONS } from "../common/kinds.ts";
import { randomID } from "../common/misc.ts";
import { duplicate } from "../common/objects.ts";
import { asData, type Data, isData, listAt, messageOf } from "../common/plain.ts";
import type { World } from "../common/protocol.ts";
import { makeScratch, removeScratch } from "./scratch.ts";

/** Documents may be partial and need no `_id`. Settings map a full key, such as `core.time`, to its value. */
export type WorldSeed = { [K in keyof World]?: K extends "settings" ? Data : readonly object[] };

const { GAMEMASTER, PLAYER } = CONST.USER_ROLES;
const DEFAULT_USERS = [
  { _id: "gamemaster000000", name: "Gamemaster", role: GAMEMASTER, color: "#c2571a" },
  { _id: "player1000000000", name: "Player 1", role: PLAYER, color: "#2f7fc1" },
  { _id: "player2000000000", name: "Player 2", role: PLAYER, color: "#3d9960" },
];

/** Gives a new document and those embedded in it an id, and adds `stats` to their own. */
export function stampNew(documentName: string, source: Data, stats: Data): Data {
  source._id ??= randomID();
  source._stats = { ...asData(source._stats), ...stats };
  for (const [name, key] of Object.entries(embeddedIn(documentName))) {
    for (const child of listAt(source, key)) stampNew(name, child, stats);
  }
  return source;
}

function fromSeed(seed: WorldSeed): World {
  const world: Data = duplicate({ ...seed, users: seed.users ?? DEFAULT_USERS, settings: seed.settings ?? {} });
  for (const [name, key] of Object.entries(WORLD_COLLECTIONS))
    for (const source of listAt(world, key)) stampNew(name, source, {});
  for (const user of listAt(world, "users")) user.role ??= PLAYER;
  return world as World;
}

export function openWorld(seed: WorldSeed, file?: string): World {
  if (!file || !existsSync(file)) return fromSeed(seed);
  try {
    const stored: unknown = JSON.parse(readFileSync(file, "utf8"));
    if (!isData(stored) || !Array.isArray(stored.users)) throw new Error("it has no list of users");
    return fromSeed(stored);
  } catch (cause) {
    throw new Error(`${file} is not a saved preview world: ${messageOf(cause)}`, { cause });
  }
}

/** A failure leaves the old file whole. */
function replaceFile(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  const scratch = makeScratch(dirname(file), ".xrpg-save-");
  try {
    writeFileSync(join(scratch, "world.json"), text);
    renameSync(join(scratch, "world.json"), file);
  } finally {
    removeScratch(scratch);
  }
}

const SAVE_FAILURES: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "your disk quota is used up",
  EFBIG: "the file would be larger than this computer allows",
  EACCES: "you may not write there",
  EROFS: "the disk is read-only",
};

/** Saves the world, and returns what saves it again. A save that fails throws, and puts the world back as it was last saved. */
export function keepInFile(world: World, file: string): () => void {
  let saved = JSON.stringify(world);
  const save = (): void => {
    const text = JSON.stringify(world);
    try {
      replaceFile(file, text);
      saved = text;
    } catch (cause) {
      Object.assign(world, JSON.parse(saved));
      const reason = SAVE_FAILURES[Object(cause).code] ?? messageOf(cause);
      throw new Error(`The world cannot be saved in ${file}: ${reason}. Nothing was changed.`, { cause });
    }
  };
  save();
  return save;
}
