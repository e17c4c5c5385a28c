import { existsSync, renameSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import type { Command } from "commander";
import { makeScratch, removeScratch } from "../standin/server/scratch.ts";

export interface Output {
  output?: string;
  force?: boolean;
}

/** Programs that open these would call our plain text damaged. */
const BINARY_ENDINGS = [".pdf", ".xlsx", ".xls", ".ods", ".docx", ".odt"];
/** Each promises one kind of text. An ending that is in neither list promises nothing. */
const TEXT_ENDINGS = [".csv", ".tsv", ".json", ".jsonl", ".yaml", ".yml", ".xml", ".html", ".md", ".rtf"];

export function endingOf({ output = "" }: Output): string {
  return extname(output).toLowerCase();
}

export function withOutput(command: Command, endings: string[]): Command {
  return command
    .option("-o, --output <file>", `write to a file (${endings.join(", ")})`)
    .option("--force", "replace that file if it exists");
}

/** With `to`, the user has named the format outright. */
export function checkOutput(options: Output & { to?: string }, endings: string[]): void {
  const { output, force, to } = options;
  const ending = endingOf(options);
  const isMisnamed = !to && TEXT_ENDINGS.includes(ending) && !endings.includes(ending);
  if (isMisnamed || BINARY_ENDINGS.includes(ending))
    throw new Error(`cannot write ${ending} files, only ${endings.join(", ")}.`);
  if (output && !force && existsSync(output)) throw new Error(`${output} exists. Add --force to replace it.`);
}

/** A failure leaves the old file whole. */
function save(file: string, text: string): void {
  let scratch: string | undefined;
  try {
    scratch = makeScratch(dirname(file), ".xrpg-output-");
    writeFileSync(join(scratch, "draft"), text);
    renameSync(join(scratch, "draft"), file);
  } catch (cause) {
    throw new Error(`cannot write ${file}: ${cause instanceof Error ? cause.message.split(",")[0] : ""}`, { cause });
  } finally {
    if (scratch) removeScratch(scratch);
  }
}

/** Writes text that ends in a line break to the file, or else to standard output. */
export function deliver(text: string, { output }: Output): void {
  if (output) save(output, text);
  else console.log(text.slice(0, -1));
}
