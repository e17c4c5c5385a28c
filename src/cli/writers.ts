import { writeJson } from "../rules/core/transfer/json.ts";
import type { Context } from "../rules/core/transfer/reading.ts";
import type { Stored } from "../rules/core/transfer/schema.ts";
import { writeCsv } from "../rules/core/transfer/write-csv.ts";
import { statBlocks } from "../rules/xrpg/stat-block/index.ts";
import { endingOf, type Output } from "./output.ts";

export const WRITERS = {
  csv: (documents, { schema }) => writeCsv(documents, schema),
  tsv: (documents, { schema }) => writeCsv(documents, schema, "\t"),
  json: writeJson,
  block: statBlocks.write,
} satisfies Record<string, (documents: Stored[], context: Context) => string>;

export type Format = keyof typeof WRITERS;

const BY_ENDING: Record<string, Format> = { ".csv": "csv", ".tsv": "tsv", ".json": "json", ".txt": "block" };

export const ENDINGS = Object.keys(BY_ENDING);

/** What a file's name asks for. */
export function formatFor(options: Output): Format | undefined {
  return BY_ENDING[endingOf(options)];
}
