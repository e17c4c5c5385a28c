import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { gzipSync } from "node:zlib";
import { parseAst } from "rollup/parseAst";
import { SYSTEM_SCRIPT } from "../build/system-steps.ts";
import type { Measurement } from "./benchmark.ts";

const ENTRY = `dist/${SYSTEM_SCRIPT}`;

/** The script and all that it imports statically, which a browser must load before it runs. */
function loadedWith(entry: string): string[] {
  const loaded = new Set([entry]);
  for (const file of loaded) {
    for (const statement of parseAst(readFileSync(file, "utf8")).body) {
      if (!("source" in statement) || !statement.source) continue;
      loaded.add(posix.join(posix.dirname(file), String(statement.source.value)));
    }
  }
  return [...loaded];
}

export function startupSize(): Measurement[] {
  const row = { name: "Start-up script, gzipped", unit: " B", goal: { atMost: 150_000 } };
  if (!existsSync(ENTRY)) return [{ ...row, value: null, note: `${ENTRY} is not built` }];
  const files = loadedWith(ENTRY);
  const value = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  return [{ ...row, value, note: files.join(", ") }];
}
