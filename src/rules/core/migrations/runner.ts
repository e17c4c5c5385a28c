import { Refusal } from "../refusal.ts";
import { FORMAT, formatOf, UNREADABLE, upgraded, type Owner, type System } from "./upgrade.ts";

const CARDS_AT_ONCE = 100;

/** One piece of stored system data. */
export interface Entry extends Owner {
  /** Tells a GM where to find it. */
  name: string;
  /** Absent if it could not be loaded. */
  system?: System;
  /** Only for a token's differences from its actor, which have no `schemaVersion` of their own. */
  deltaFormat?: number;
  /** Replaces the stored data whole, and for a token records the format in the same write. */
  write(system: System): Promise<unknown>;
}

export interface Progress {
  format: number;
  /** The last run was cut short, or left something behind. */
  unfinished: boolean;
}

export interface World {
  progress: Progress;
  record(progress: Progress): Promise<unknown>;
  /** Unless `thorough`, it may leave out what is costly to load and seems up to date. */
  entries(thorough: boolean): AsyncIterable<Entry> | Iterable<Entry>;
}

export interface Report {
  saved: number;
  failures: { name: string; error: unknown }[];
}

/** Stores an entry in today's format, unless it is so already. Resolves to whether it wrote. */
export async function save(entry: Entry): Promise<boolean> {
  const { system, deltaFormat } = entry;
  if (!system) throw new Refusal("XRPG.Migration.invalid");
  const { schemaVersion, ...data } = system;
  const isDelta = deltaFormat !== undefined;
  const from = isDelta ? Math.max(deltaFormat, formatOf({ schemaVersion: schemaVersion ?? 1 })) : formatOf(system);
  if (from > FORMAT) throw new Refusal("XRPG.Migration.newer");
  if (!(from > UNREADABLE)) throw new Refusal("XRPG.Migration.unreadable");
  if ((isDelta ? deltaFormat : (schemaVersion ?? FORMAT)) === FORMAT) return false;
  await entry.write({ ...upgraded(data, from, entry), ...(!isDelta && { schemaVersion: FORMAT }) });
  return true;
}

/** Saves all that can be saved. Each write carries its own format, so a second run does only what is left. */
export async function migrate(world: World): Promise<Report> {
  const { format, unfinished } = world.progress;
  if (format > FORMAT) throw new Refusal("XRPG.Migration.newerWorld");
  const thorough = unfinished || format < FORMAT;
  // This goes first, so that an older release stays out of a world that is half way.
  if (format < FORMAT) await world.record({ format: FORMAT, unfinished: true });
  const report: Report = { saved: 0, failures: [] };
  const saving: Promise<void>[] = [];
  for await (const entry of world.entries(thorough)) {
    const done = save(entry).then(
      (isWritten) => void (report.saved += Number(isWritten)),
      (error: unknown) => void report.failures.push({ name: entry.name, error }),
    );
    // Cards can be thousands, and none is part of another, so they need not wait for each other.
    if (entry.documentName !== "ChatMessage") await done;
    else if (saving.push(done) >= CARDS_AT_ONCE) await Promise.all(saving.splice(0));
  }
  await Promise.all(saving);
  const hasFailed = report.failures.length > 0;
  if (hasFailed !== thorough) await world.record({ format: FORMAT, unfinished: hasFailed });
  return report;
}
