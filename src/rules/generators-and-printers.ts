import type { Generator } from "./core/generator/model.ts";
import type { Printer } from "./core/print/model.ts";
import * as corpsNpcs from "./corps/generator.ts";
import * as corpsPrint from "./corps/print.ts";
import * as advancedNpcs from "./advanced/generator.ts";
import * as advancedPrint from "./advanced/print.ts";
import * as d4Npcs from "./d4/generator.ts";
import * as d4Print from "./d4/print.ts";
import * as singeNpcs from "./singe/generator.ts";
import * as singePrint from "./singe/print.ts";
import * as xrpgNpcs from "./xrpg/generator/index.ts";
import * as xrpgPrint from "./xrpg/print.ts";

/** What each ruleset generates and prints. */
export const generatorAndPrinter: Record<string, { generator: Generator; printer: Printer }> = {
  xrpg: { ...xrpgNpcs, ...xrpgPrint },
  singe: { ...singeNpcs, ...singePrint },
  corps: { ...corpsNpcs, ...corpsPrint },
  advanced: { ...advancedNpcs, ...advancedPrint },
  d4: { ...d4Npcs, ...d4Print },
};
