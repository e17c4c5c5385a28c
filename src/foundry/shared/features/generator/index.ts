import type { Generator } from "../../../../rules/core/generator/model.ts";
import type { Printer } from "../../../../rules/core/print/model.ts";
import type { Feature } from "../../rulesets/ruleset.ts";

/** What a ruleset gives the windows that generate and print. */
export interface GeneratorAndPrinter {
  generator: Generator;
  printer: Printer;
  /** The world's settings that they read. */
  settings(): unknown;
}

export async function openPrint(actor?: Actor.Implementation): Promise<unknown> {
  return (await import("../print/window.ts")).PrintWindow.open(actor);
}

/** Only the buttons: the rest loads when one is pressed. */
export function generatorAndPrinterFeature(generatorAndPrinter: () => Promise<GeneratorAndPrinter>): Feature {
  return {
    generatorAndPrinter,
    tools: [
      {
        label: "XRPG.Generator.open",
        icon: "wand-magic-sparkles",
        open: async () => (await import("./window.ts")).GeneratorWindow.open(await generatorAndPrinter()),
      },
      { label: "XRPG.Print.open", icon: "print", players: true, open: openPrint },
    ],
  };
}
