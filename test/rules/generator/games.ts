// Each game's own verdict on generated data, reached without the generator's help.
import * as advancedBuilder from "../../../src/rules/advanced/builder.ts";
import * as advanced from "../../../src/rules/advanced/data.ts";
import { conform, total } from "../../../src/rules/core/index.ts";
import * as corpsBuilder from "../../../src/rules/corps/builder.ts";
import * as corps from "../../../src/rules/corps/index.ts";
import * as d4Builder from "../../../src/rules/d4/builder.ts";
import * as d4 from "../../../src/rules/d4/data/index.ts";
import * as singeBuilder from "../../../src/rules/singe/builder.ts";
import * as singe from "../../../src/rules/singe/index.ts";
import { DEFAULT_PRICES } from "../../../src/rules/xrpg/index.ts";
import { budgetOf } from "../../../src/rules/xrpg/points/lines.ts";
import { problemsOf } from "../../../src/rules/xrpg/points/problems.ts";
import type { Seed } from "../../support/world.ts";

interface Game {
  /** The budgets that every role can meet. */
  budgets: Record<string, [min: number, max: number]>;
  verdict(actor: never, order: Seed): { problems: unknown[]; spent: Record<string, number> };
}

export const GAMES: Record<string, Game> = {
  xrpg: {
    budgets: { points: [250, 4000] },
    verdict(actor) {
      const campaign = { maxStat: 10, poolMethod: "fixed", prices: DEFAULT_PRICES } as const;
      return { problems: problemsOf(actor, campaign), spent: { points: budgetOf(actor, campaign).spent } };
    },
  },
  singe: {
    budgets: { points: [0, 30] },
    verdict(actor: singe.ActorData, { points }) {
      const settings = conform(singe.settingsShape, { attributePoints: points });
      const { spent } = singeBuilder.attributeBudget(actor.system, settings);
      return { problems: singeBuilder.problemsOf(actor, settings), spent: { points: spent } };
    },
  },
  corps: {
    budgets: { points: [90, 400], skillPoints: [20, 150] },
    verdict(actor) {
      const settings = conform(corps.settingsShape);
      const { ap, sp } = corpsBuilder.budgetsOf(actor, settings);
      const problems = corpsBuilder.problemsOf(actor, settings).filter(({ severity }) => severity === "illegal");
      return { problems, spent: { points: total(ap.spent), skillPoints: total(sp.spent) } };
    },
  },
  d4: {
    budgets: { points: [14, 33] },
    verdict(actor, { points }) {
      const settings = conform(d4.settingsShape, { creationDice: points });
      return {
        problems: d4Builder.problemsOf(actor, settings),
        spent: { points: d4Builder.budgetsOf(actor, settings).creation.used },
      };
    },
  },
  advanced: {
    budgets: { points: [0, 1300] },
    verdict(actor: advanced.ActorData, { points }) {
      const settings = conform(advanced.settingsShape, { startingPoints: points });
      const fresh = { ...actor, system: { ...actor.system, built: false } };
      return {
        problems: advancedBuilder.problemsOf(fresh, settings),
        spent: { points: advancedBuilder.budgetsOf(fresh, settings)[0]!.spent },
      };
    },
  },
};
