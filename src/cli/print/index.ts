import { Command, Option } from "commander";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Data } from "../../rules/core/index.ts";
import { printPage, printShape } from "../../rules/core/print/page.ts";
import { actorFrom } from "../../rules/core/print/stored.ts";
import { gameOf, type Stored } from "../../rules/core/transfer/schema.ts";
import { generatorAndPrinter } from "../../rules/generators-and-printers.ts";
import { contextFor, packEntries, packNames, readSource } from "../entries.ts";
import { rulesetOption, valuesIn } from "../options.ts";
import { checkOutput, deliver, withOutput, type Output } from "../output.ts";
import { SYSTEM_DIR } from "../package-paths.ts";
import { explained, voice } from "../voice.ts";

type Options = Output & Data<typeof printShape> & { ruleset?: string; rule?: string[] };

const ENDINGS = [".html"];

/** A link can lead to what is being printed, or to our packs. */
function namesAmong(actors: Stored[]): (uuid: string) => string | undefined {
  let names: Map<string | undefined, string> | undefined;
  return (uuid) => {
    names ??= new Map(
      [...packNames().flatMap(packEntries), ...actors]
        .flatMap((entry) => [entry, ...(entry.items ?? [])])
        .map(({ _id, name }) => [_id, name]),
    );
    return names.get(uuid.split(".").at(-1));
  };
}

function run(sources: string[], options: Options): void {
  const { layout, paper } = options;
  if (layout === "blank" && sources.length) throw new Error("a blank sheet takes no source.");
  if (layout !== "blank" && !sources.length) throw new Error("name a file or a pack to print, or add --layout blank.");
  checkOutput(options, ENDINGS);
  const context = contextFor(options.ruleset);
  const stored = sources.flatMap((source) => readSource(source, context));
  const [actors, nameOf] = [stored.map(actorFrom), namesAmong(stored)];
  const game = options.ruleset ?? gameOf(actors[0]?.type ?? "xrpg");
  const printer = generatorAndPrinter[game]?.printer;
  if (!printer) throw new Error(`${game} has no printed sheet.`);
  const rules = valuesIn(printer.rules, options.rule, "--rule");
  const css = readFileSync(join(SYSTEM_DIR, "templates/shared/print.css"), "utf8");
  deliver(
    explained(() => printPage(actors, { printer, game, rules, layout, paper, css, lang: "en", say: voice.t, nameOf })),
    options,
  );
}

const EXAMPLES = `
Open the page in a browser, and print it or save it as PDF.

Examples:
  xrpg print xrpg-archetypes/knight -o knight.html
  xrpg print --layout blank --ruleset singe --paper letter -o blank.html
  xrpg generate --count 6 | xrpg print - --layout foes -o foes.html`;

const { layout, paper } = printShape.fields;

export const printCommand = withOutput(
  new Command("print")
    .description("write character sheets, a blank sheet or a page of foes as one HTML page")
    .argument("[sources...]", "files, packs, pack/key for one entry, or - for standard input")
    .addOption(new Option("--layout <layout>", "what to print").choices(layout.options).default(layout.initial))
    .addOption(new Option("--paper <size>", "the paper").choices(paper.options).default(paper.initial))
    .addOption(rulesetOption("by default, that of the first actor", generatorAndPrinter))
    .option("--rule <key=value...>", "the world's settings")
    .addHelpText("after", EXAMPLES)
    .action(run),
  ENDINGS,
);
