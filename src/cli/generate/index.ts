import { Command } from "commander";
import { randomInt } from "node:crypto";
import { generate, Library, MAX_GROUP, orderShape } from "../../rules/core/generator/index.ts";
import type { GroupShape, Shape } from "../../rules/core/index.ts";
import { generatorAndPrinter } from "../../rules/generators-and-printers.ts";
import { contextFor, packEntries, packNames } from "../entries.ts";
import { rulesetOption, usageOf, valueIn, valuesIn } from "../options.ts";
import { checkOutput, deliver, withOutput, type Output } from "../output.ts";
import { explained, printable, voice } from "../voice.ts";
import { ENDINGS, formatFor, WRITERS } from "../writers.ts";

type Options = Output & { ruleset: string; rule?: string[] } & Record<string, unknown>;

const flagOf = (key: string): string => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

const ORDERS = Object.entries(generatorAndPrinter).flatMap(([game, { generator }]) =>
  Object.entries(generator.recipes).map(([kind, recipe]) => ({ game, kind, shape: orderShape(generator, recipe) })),
);
const FIELDS = new Map<string, Shape>(ORDERS.flatMap(({ shape }) => Object.entries(shape.fields)));

function orderIn({ fields }: GroupShape, options: Options, what: string): Record<string, unknown> {
  const given = [...FIELDS.keys()].filter((key) => options[key] !== undefined);
  const entries = given.map((key) => {
    const shape = fields[key];
    if (!shape) throw new Error(`${flagOf(key)} does not apply to ${what}.`);
    return [key, valueIn(shape, String(options[key]), flagOf(key))];
  });
  return { seed: randomInt(1e6), ...Object.fromEntries(entries) };
}

function run(kind: string, options: Options): void {
  const { ruleset: game } = options;
  const generator = generatorAndPrinter[game]?.generator;
  const kinds = Object.keys(generator?.recipes ?? {});
  const recipe = kinds.includes(kind) ? generator?.recipes[kind] : undefined;
  if (!generator || !recipe) throw new Error(`${game} can generate ${kinds.join(", ")}, not "${printable(kind)}".`);
  checkOutput(options, ENDINGS);
  const rules = valuesIn(generator.rules, options.rule, "--rule");
  const order = orderIn(orderShape(generator, recipe, rules), options, `${game} ${kind}`);
  const library = new Library(packNames().flatMap((pack) => (pack.startsWith(`${game}-`) ? packEntries(pack) : [])));
  const made = explained(() => generate(generator, recipe, order, { library, rules, say: voice.t }));
  const [write, actors] = [WRITERS[formatFor(options) ?? "json"], made.map(({ data }) => data)];
  deliver(
    explained(() => write(actors, contextFor(game))),
    options,
  );
  const lines = made.map(({ data, summary }) => `${data.name}: ${summary}`);
  console.error(printable([`Seed ${String(order.seed)}`, ...lines].join("\n")));
}

function help(): string {
  const usages = ORDERS.map(({ game, kind, shape }) => {
    const own = usageOf(shape).filter((usage) => !/^(count|name|seed)=/.test(usage));
    const flags = own.map((usage) =>
      usage.replace(/^(\w+)=(.*)/, (_, key, values) => `${flagOf(key)} ${values}`.replace(/ (null|false\|true)$/, "")),
    );
    return `  ${kind} --ruleset ${game}\n${flags.map((flag) => `    ${flag}`).join("\n")}`;
  });
  return `
What each takes, the usual value first:
${usages.join("\n")}

A group has at most ${MAX_GROUP}. The JSON goes to standard output, and the seed and names to standard error.

Examples:
  xrpg generate --role warrior --points 1200 --count 6 --name Guard -o guards.json
  xrpg generate --ruleset singe --role spy --seed 7
  xrpg generate animal --name Tiger --kilograms 220 --metres 2 --run 60
  xrpg generate vehicle --name Van --kilograms 2100 --metres 5.5 --speed 150`;
}

export const generateCommand = new Command("generate")
  .description("make legal NPCs, or XRPG animals and vehicles, as JSON for Foundry")
  .argument("[kind]", [...new Set(ORDERS.map(({ kind }) => kind))].join(", "), "npc")
  .addOption(rulesetOption("whose rules", generatorAndPrinter).default("xrpg"))
  .option("--rule <key=value...>", "the world's settings")
  .addHelpText("after", help)
  .action(run);
for (const [key, { kind }] of FIELDS) {
  const value = kind === "flag" ? "" : ` <${kind === "number" ? "number" : "text"}>`;
  generateCommand.option(flagOf(key) + value, voice.t(`XRPG.Fields.generator.${key}`).toLowerCase());
}
withOutput(generateCommand, ENDINGS);
