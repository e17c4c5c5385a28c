import { momentSeconds, USUAL_MOMENT } from "../../../../rules/xrpg/clock.ts";
import type { Persuasion } from "../../../../rules/xrpg/harm/persuasion.ts";
import { abilityUse, useEffects, useFacts } from "../../../../rules/xrpg/index.ts";
import type { Result, Test, UseChoices, UseFacts } from "../../../../rules/xrpg/index.ts";
import { signed, t } from "../../../shared/adapter/text.ts";
import { ActionRoll } from "../../../shared/cards/action-roll.ts";
import type { CardType, Viewed } from "../../../shared/cards/card-type.ts";
import type { Seen } from "../../../shared/history/participants.ts";
import { everyActor, now } from "../../../shared/history/time.ts";
import { LivingModel } from "../../models/actors.ts";
import { measure } from "../../models/measures.ts";
import { prepareActor, derivedDataAt, preparedTargets } from "../../models/prepared-actors.ts";
import { featFormula, rolledLine } from "../rolled.ts";
import { abilityOf } from "./facts.ts";
import { lastBlowAt } from "./last-blow.ts";
import { asList, difficultyControls, dressDifficulty } from "./tasks.ts";

/** Who has a condition under this key. */
function bearersOf(key: string): string[] {
  return everyActor().flatMap(({ uuid, system }) =>
    system instanceof LivingModel && system.conditions[key] ? uuid : [],
  );
}

function controls({ use, difficulties, wound }: UseFacts, choices: UseChoices): string[] {
  if (use.kind === "absorb") return wound === undefined ? ["amount"] : [];
  if (use.kind === "feat" || use.kind === "revive") return difficultyControls(choices, difficulties);
  if (use.kind !== "bestow") return [];
  const offered = { offer: use.offers.length > 0, stat: use.pickStat, radius: use.spreads, lower: use.reversible };
  return Object.entries(offered).flatMap(([path, isOffered]) => (isOffered ? [path] : []));
}

function stageOf(test: Test, user: Seen, subject: Seen): object {
  const { label, difficulty, success, effect } = test;
  const verdict = t(success ? "XRPG.Feat.success" : "XRPG.Feat.failure");
  // A heal's difficulty is the size of the wound, which may be as secret as the healer's roll.
  const isOpen = difficulty !== null && user.known && subject.known;
  return {
    name: isOpen ? t("XRPG.Feat.against", { difficulty }) : t("XRPG.Feat.feat"),
    result: isOpen ? `${verdict} ${signed(effect)}` : difficulty !== null && verdict,
    lines: [rolledLine(user, label, test)],
  };
}

function chainStages({ initiative, strike, impact }: Persuasion, user: Seen, target: Seen): object[] {
  const stage = (part: string, own: string, other: string, rolls: Persuasion["impact"]): object[] =>
    rolls
      ? [
          {
            name: t(`XRPG.Function.${part}`),
            lines: [rolledLine(user, own, rolls[0]), rolledLine(target, other, rolls[1])],
          },
        ]
      : [];
  return [
    ...stage("dexterity", "sd", "sd", initiative),
    ...stage("skill", "ss", "ss", strike),
    ...stage("power", "sp", "si", impact),
  ];
}

function present({ outcome, who }: Viewed<UseFacts, UseChoices, Result[]>): object {
  return {
    results: outcome.map(({ who: key, tests, lines, harms, chain }) => ({
      who: who(key),
      failed:
        tests.length > 0 ? tests.some(({ success }) => !success) : harms.length > 0 || (chain && chain.effect <= 0),
      lines: lines.map(({ key: sentence, data }) =>
        t(sentence, { ...data, time: measure("time", Number(data.seconds ?? 0)), by: signed(Number(data.amount)) }),
      ),
      stages: chain
        ? chainStages(chain, who("actor"), who(key))
        : tests.map((test) => stageOf(test, who("actor"), who(key))),
    })),
  };
}

const abilityCard: CardType<UseFacts, UseChoices, Result[]> = {
  type: "xrpgUse",
  action: abilityUse,
  template: "xrpg/abilities/card",
  begin(actor, ref) {
    const prepared = prepareActor(actor);
    const item = abilityOf(prepared.actorData, ref);
    const { kind, track } = item.system.use;
    const lastBlow = kind === "absorb" ? lastBlowAt(prepared.who.uuid, track) : undefined;
    const facts = useFacts(prepared, item, preparedTargets(), now(actor), bearersOf, lastBlow);
    return { facts, choices: facts.use.kind === "revive" && facts.difficulties.length ? { task: 0 } : {} };
  },
  heading: ({ ability }) => ({ title: ability.name, img: ability.img }),
  controls,
  dress(control, { use, difficulties }) {
    if (control.name !== "choices.offer") return dressDifficulty(control, difficulties);
    const offers = use.offers.map(({ name, value }, row) => ({
      value: String(row),
      label: `${name} · ${signed(value)}`,
    }));
    return asList(control, offers);
  },
  hint: (total, id, { use, actor }) => (id === "skill" || use.kind === "heal" ? featFormula(total, actor.style) : ""),
  present,
  forecast: async (facts, choices) => (await import("./forecast.ts")).forecastUse(facts, choices),
  shiftable: ({ facts, outcome }) =>
    ["feat", "heal", "revive", "absorb"].includes(facts.use.kind) && outcome.some(({ tests }) => tests.length)
      ? [{ who: "actor", against: [] }]
      : [],
  seconds: ({ facts, outcome }) =>
    facts.use.kind === "harm" ? 0 : momentSeconds(outcome[0]?.tests[0]?.roll ?? USUAL_MOMENT, facts.ability.moment),
  effects: ({ outcome, id }) => useEffects(outcome, id, derivedDataAt),
};

export class XrpgUseRoll extends ActionRoll {
  static override card = abilityCard;
}
