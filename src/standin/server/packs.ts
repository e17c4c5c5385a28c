import { existsSync } from "node:fs";
import { cp, readdir, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { embeddedIn } from "../common/kinds.ts";
import { type Data, messageOf } from "../common/plain.ts";
import type { PackContents, PackMetadata } from "../common/protocol.ts";
import { makeScratch, removeScratch } from "./scratch.ts";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];
const cache = new Map<string, { stamp: string; contents: Promise<PackContents> }>();

/** Opening a LevelDB locks and rewrites it, so a copy is read. */
async function readRecords(folder: string): Promise<Map<string, Data>> {
  const copy = makeScratch(tmpdir(), "xrpg-pack-");
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, string>(copy, { createIfMissing: false });
    try {
      return new Map((await database.iterator().all()).map(([key, json]) => [key, JSON.parse(json) as Data]));
    } finally {
      await database.close();
    }
  } finally {
    removeScratch(copy);
  }
}

function assemble(records: Map<string, Data>, documentName: string, table: string, id: string): Data {
  const source = records.get(`!${table}!${id}`);
  if (!source) throw new Error(`the record !${table}!${id} is missing`);
  for (const [name, key] of Object.entries(embeddedIn(documentName))) {
    source[key] = ((source[key] ?? []) as string[]).map((child) =>
      assemble(records, name, `${table}.${key}`, `${id}.${child}`),
    );
  }
  return source;
}

function sortRecords(records: Map<string, Data>, documentName: string): PackContents {
  const contents: PackContents = { documents: [], folders: [] };
  for (const [key, source] of records) {
    const [, table = "", id = ""] = key.split("!");
    if (table === "folders") contents.folders.push(source);
    else if (!table.includes(".")) contents.documents.push(assemble(records, documentName, table, id));
  }
  return contents;
}

export async function readPack(
  systemDir: string,
  { name, type, path = `packs/${name}` }: PackMetadata,
): Promise<PackContents> {
  const folder = join(systemDir, path);
  // A system may declare a pack and fill it later.
  if (!existsSync(folder)) return { documents: [], folders: [] };
  try {
    const files = await Promise.all((await readdir(folder)).map((file) => stat(join(folder, file))));
    const stamp = files.map(({ mtimeMs, size }) => `${mtimeMs}:${size}`).join();
    const known = cache.get(folder);
    const entry =
      known?.stamp === stamp
        ? known
        : { stamp, contents: readRecords(folder).then((records) => sortRecords(records, type)) };
    cache.set(folder, entry);
    return await entry.contents;
  } catch (cause) {
    throw new Error(`Cannot read the pack "${name}" in ${folder}: ${messageOf(cause)}`, { cause });
  }
}

export function indexEntry(source: Data): Data {
  return Object.fromEntries(INDEX_FIELDS.filter((key) => key in source).map((key) => [key, source[key]]));
}
