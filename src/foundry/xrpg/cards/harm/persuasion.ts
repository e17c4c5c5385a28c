import {
  persuasion,
  persuasionFacts,
  type Persuasion,
  type PersuasionChoices,
  type PersuasionFacts,
} from "../../../../rules/xrpg/harm/persuasion.ts";
import { targetKey } from "../../../../rules/xrpg/index.ts";
import { icon } from "../../../shared/adapter/system.ts";
import { signed, t } from "../../../shared/adapter/text.ts";
import { ActionRoll } from "../../../shared/cards/action-roll.ts";
import type { CardType } from "../../../shared/cards/card-type.ts";
import type { Seen } from "../../../shared/history/participants.ts";
import { prepareActor, preparedTargets } from "../../models/prepared-actors.ts";
import { featFormula, rolledLine } from "../rolled.ts";

function stagesOf(
  { initiative, strike, impact, lead, margin, effect }: Persuasion,
  actor: Seen,
  target: Seen,
): object[] {
  const ahead = { name: (lead > 0 ? actor : target).name, margin: Math.abs(lead) };
  const stage = (
    name: string,
    result: string | false,
    own: string,
    other: string,
    rolls: Persuasion["impact"],
  ): object => ({
    name: t(`XRPG.Sway.${name}`),
    result,
    lines: [rolledLine(actor, own, rolls?.[0]), rolledLine(target, other, rolls?.[1])],
  });
  // With the tier beside it, the effect would give away a foe's resistance.
  const shown = actor.known && target.known && signed(effect);
  return [
    stage("opening", t(lead ? "XRPG.Attack.leads" : "XRPG.Attack.level", ahead), "sd", "sd", initiative),
    stage("case", t(impact ? "XRPG.Sway.tellsBy" : "XRPG.Sway.Result.miss", { margin }), "ss", "ss", strike),
    ...(impact ? [stage("effect", shown, "sp", "si", impact)] : []),
  ];
}

const persuasionCard: CardType<PersuasionFacts, PersuasionChoices, Persuasion[]> = {
  type: "xrpgSway",
  action: persuasion,
  template: "xrpg/harm/persuasion-card",
  begin: (actor) => ({
    facts: persuasionFacts(
      prepareActor(actor),
      preparedTargets().filter(({ who }) => who.uuid !== actor.uuid),
    ),
  }),
  heading: () => ({ title: t("XRPG.Sway.title"), img: icon("convince") }),
  controls: () => ["approach", "stance", "tries"],
  hint: (total, id, { actor }) => (id.endsWith("-si") ? "" : featFormula(total, actor.style)),
  succeeded: ({ outcome }) => outcome.some(({ effect }) => effect > 0),
  forecast: async (facts, choices) => (await import("./persuasion-forecast.ts")).forecastPersuasion(facts, choices),
  present: ({ outcome, choices, who }) => ({
    approach: t(`XRPG.Sway.Approach.${choices.approach}`),
    persuasions: outcome.map((one, index) => ({
      target: who(targetKey(index)),
      tone: one.effect > 0 ? "success" : one.effect < 0 ? "failure" : "miss",
      verdict: t(`XRPG.Sway.Result.${one.result}`),
      meaning: t(`XRPG.Sway.Meaning.${one.result}`),
      stages: stagesOf(one, who("actor"), who(targetKey(index))),
    })),
  }),
};

export class XrpgSwayRoll extends ActionRoll {
  static override card = persuasionCard;
}
