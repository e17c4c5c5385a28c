import { extname } from "node:path";
import { Command, Option } from "commander";
import { writeJson } from "../../rules/core/transfer/json.ts";
import { FORMATS, type Format } from "../../rules/core/transfer/read.ts";
import { MAX_MEGABYTES, MAX_ROWS, requireSubtype, type Context } from "../../rules/core/transfer/reading.ts";
import { gameOf, shortName, type Stored } from "../../rules/core/transfer/schema.ts";
import { search, Shelf } from "../../rules/core/transfer/search.ts";
import { templateCsv, writeCsv } from "../../rules/core/transfer/write-csv.ts";
import { statBlocks } from "../../rules/xrpg/stat-block/index.ts";
import { contextFor, readSource } from "../entries.ts";
import { checkOutput, deliver, withOutput, type Output } from "../output.ts";
import { explained, voice } from "../voice.ts";

interface Options extends Output {
  to?: Format;
  game: string;
  type?: string;
  find?: string;
  template?: string;
}

const WRITERS: Record<Format, (documents: Stored[], context: Context) => string> = {
  csv: (documents, { schema }) => writeCsv(documents, schema),
  json: writeJson,
  block: statBlocks.write,
};
const ENDINGS = ".csv, .json, or .txt for stat blocks";
const BY_EXTENSION: Record<string, Format> = { ".csv": "csv", ".txt": "block" };

function converted(sources: string[], { to, output = "", game, type, find, template }: Options): string {
  const context = contextFor(game, type);
  const { schema } = context;
  const games = [...new Set([...schema.keys()].map(gameOf))];
  if (!games.includes(game)) throw new Error(`--game must be one of ${games.join(", ")}, not ${game}.`);
  if (type) requireSubtype(schema, type);
  if (template) {
    if (sources.length) throw new Error("--template takes no source.");
    const nameFor = (example: string): string => voice.t("XRPG.Transfer.example", { type: shortName(example) });
    return templateCsv(requireSubtype(schema, template), schema, nameFor);
  }
  if (!sources.length) throw new Error("name a file or a pack to convert (add --help for usage).");
  const all = sources.flatMap((source) => readSource(source, context));
  const documents = find ? search([new Shelf(all, schema)], find) : all;
  if (!documents.length) throw new Error(`nothing matches "${find}".`);
  return WRITERS[to ?? BY_EXTENSION[extname(output).toLowerCase()] ?? "json"](documents, context);
}

function convert(sources: string[], options: Options): void {
  checkOutput(options, ENDINGS);
  deliver(
    explained(() => converted(sources, options)),
    options,
  );
}

const HELP = `
A file may be CSV, JSON (Foundry's own export too) or XRPG stat blocks, in UTF-8,
up to ${MAX_MEGABYTES} MB and ${MAX_ROWS} rows. If anything in it is wrong, nothing is written.
What was not understood is listed on standard error.

Examples:
  xrpg convert --template weapon -o weapons.csv
  xrpg convert weapons.csv -o weapons.json
  xrpg convert xrpg-animals -o animals.csv
  xrpg convert xrpg-animals/bear --to block
  xrpg convert xrpg-weapons --find sword --to csv
  echo "Billy {MD 6, MS 6, MP 6}" | xrpg convert -`;

export const convertCommand = new Command("convert")
  .description("convert actors and items between spreadsheets, JSON and stat blocks")
  .argument("[sources...]", "files, packs, pack/key for one entry, or - for standard input")
  .addOption(new Option("--to <format>", "what to write; by default as --output ends, or json").choices(FORMATS))
  .option("--type <type>", "for rows and stat blocks that name none, such as weapon")
  .option("--game <game>", "whose types the short names mean", "xrpg")
  .option("--find <words>", "keep only the entries that match, forgiving typos")
  .option("--template <type>", "write a spreadsheet to fill in")
  .addHelpText("after", HELP)
  .action(convert);
withOutput(convertCommand, ENDINGS);
