import { Command, Option } from "commander";
import { Refusal } from "../../rules/core/index.ts";
import { rulesetOption } from "../options.ts";
import type { Answer, Query } from "./query.ts";
import { chartsOf, fractionsOf, wordsOf } from "./report.ts";
import * as rulesets from "./rulesets.ts";

function answerTo(query: Query, values: Record<string, unknown>): Answer {
  try {
    return query.answer(values);
  } catch (cause) {
    if (!(cause instanceof Refusal && cause.key === "XRPG.Odds.tooLarge")) throw cause;
    throw new Error("these dice can fall in too many ways to count; use smaller numbers", { cause });
  }
}

function declare(command: Command, query: Query): void {
  for (const [key, { placeholder, description, initial, parse }] of Object.entries(query.inputs)) {
    const option = new Option(`--${wordsOf(key).replaceAll(" ", "-")} <${placeholder}>`, description).argParser(parse);
    command.addOption(initial === undefined ? option.makeOptionMandatory() : option.default(initial));
  }
  command
    .description(query.description)
    .option("--json", 'print one JSON object of exact fractions, such as "3/8"')
    .action(({ json, ...values }: Record<string, unknown>) => {
      const answer = answerTo(query, values);
      console.log(json ? JSON.stringify(fractionsOf(answer)) : chartsOf(answer));
    });
}

function withExamples(command: Command, examples: string[]): void {
  command.addHelpText("after", `\n${examples.length > 1 ? "Examples" : "Example"}:\n  ${examples.join("\n  ")}`);
}

/** `xrpg odds --ruleset d4 test` is `xrpg odds d4 test`, so that the flag of the other commands works here too. */
function withRulesetFlag(odds: Command): void {
  odds
    .addOption(rulesetOption("the game, in place of its name as a command", rulesets))
    .helpCommand(true)
    .allowUnknownOption()
    .allowExcessArguments()
    .hook("preSubcommand", (_, chosen) => {
      const { ruleset = chosen.name() } = odds.opts();
      if (ruleset !== chosen.name()) odds.error(`error: name one game, not both ${ruleset} and ${chosen.name()}`);
    })
    .action(async ({ ruleset }: { ruleset?: string }) => {
      const chosen = odds.commands.find((command) => command.name() === ruleset);
      if (chosen) await chosen.parseAsync(odds.args, { from: "user" });
      else if (odds.args.length)
        odds.error(`error: unknown command '${odds.args[0]}'; the games are ${Object.keys(rulesets).join(", ")}`);
      else odds.help({ error: true });
    });
}

function makeOddsCommand(): Command {
  const odds = new Command("odds")
    .description("work out the exact chances of a roll")
    .showHelpAfterError("(add --help for usage)");
  const examples = Object.entries(rulesets).flatMap(([rulesetName, { description, queries }]) => {
    const ruleset = odds.command(rulesetName).description(description);
    const own = Object.entries(queries).map(([name, query]) => {
      const command = ruleset.command(name);
      const example = `xrpg odds ${rulesetName} ${name} ${query.example}`;
      declare(command, query);
      withExamples(command, [example]);
      return example;
    });
    withExamples(ruleset, own);
    return own;
  });
  withExamples(odds, examples);
  // Last, or the games would inherit its leniency.
  withRulesetFlag(odds);
  return odds;
}

export const oddsCommand = makeOddsCommand();
