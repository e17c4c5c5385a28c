import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import type { Data } from "../../rules/core/index.ts";
import { printPage, printShape } from "../../rules/core/print/page.ts";
import { actorFrom } from "../../rules/core/print/stored.ts";
import { gameOf } from "../../rules/core/transfer/schema.ts";
import { paperwork } from "../../rules/paperwork.ts";
import { contextFor, readSource } from "../entries.ts";
import { SYSTEM_DIR } from "../package-paths.ts";
import { valuesIn } from "../options.ts";
import { explained, voice } from "../voice.ts";
import { checkOutput, deliver, withOutput, type Output } from "../output.ts";

type Options = Output & Data<typeof printShape> & { game?: string; rule?: string[] };

const ENDINGS = ".html";

function run(sources: string[], options: Options): void {
  const { layout, paper } = options;
  if (layout === "blank" && sources.length) throw new Error("a blank sheet takes no source.");
  if (layout !== "blank" && !sources.length) throw new Error("name a file or a pack to print, or add --layout blank.");
  checkOutput(options, ENDINGS);
  const context = contextFor(options.game);
  const actors = sources.flatMap((source) => readSource(source, context)).map(actorFrom);
  const game = options.game ?? gameOf(actors[0]?.type ?? "xrpg");
  const printer = paperwork[game]?.printer;
  if (!printer) throw new Error(`${game} has no printed sheet.`);
  const rules = valuesIn(printer.rules, options.rule, "--rule");
  const css = readFileSync(join(SYSTEM_DIR, "templates/shared/print.css"), "utf8");
  deliver(
    explained(() => printPage(actors, { printer, game, rules, layout, paper, css, lang: "en", say: voice.t })),
    options,
  );
}

const EXAMPLES = `
Open the page in a browser, and print it or save it as PDF.

Examples:
  xrpg print xrpg-archetypes/knight -o knight.html
  xrpg print --layout blank --game singe --paper letter -o blank.html
  xrpg generate --count 6 | xrpg print - --layout foes -o foes.html`;

const { layout, paper } = printShape.fields;

export const printCommand = withOutput(
  new Command("print")
    .description("write character sheets, a blank sheet or a page of foes as one HTML page")
    .argument("[sources...]", "files, packs, pack/key for one entry, or - for standard input")
    .addOption(new Option("--layout <layout>", "what to print").choices(layout.options).default(layout.initial))
    .addOption(new Option("--paper <size>", "the paper").choices(paper.options).default(paper.initial))
    .addOption(new Option("--game <game>", "by default, that of the first actor").choices(Object.keys(paperwork)))
    .option("--rule <key=value...>", "the world's settings")
    .addHelpText("after", EXAMPLES)
    .action(run),
  ENDINGS,
);
