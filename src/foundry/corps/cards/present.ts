import { total, type Rating } from "../../../rules/core/index.ts";
import { armourValueOf, DEFENCES, isDefended } from "../../../rules/corps/index.ts";
import type { AttackChoices, AttackFacts, AttackOutcome } from "../../../rules/corps/index.ts";
import type { TaskChoices, TaskFacts, TaskOutcome } from "../../../rules/corps/index.ts";
import { t } from "../../shared/adapter/text.ts";
import type { Viewed } from "../../shared/cards/card-type.ts";
import { word } from "../models.ts";

/** For the `shared/rolled` partial, which shows a question mark where there is no rating. */
function lineOf(name: string, rating: Rating, isKnown: boolean): object {
  return { who: name, ...(isKnown && { rating, result: total(rating) }) };
}

/** `isOpen` says whether the viewer may know the Difficulty. */
function trialOf({ outcome, who }: Viewed<TaskFacts, TaskChoices, TaskOutcome>, isOpen = true): object {
  const { roll, needed, skill, difficulty, shift, grade } = outcome;
  const { known } = who("actor");
  const rolled = known && isOpen ? word("Card.needed", { needed }) : word("Card.rolled");
  const how = roll ? rolled : word(needed ? "Card.automatic" : "Card.hopeless");
  const moved = grade > 1 ? word("Card.beyond", { steps: grade - 1 }) : word("Card.shifted");
  return {
    roll,
    how: shift ? `${how} · ${moved}` : how,
    lines: [lineOf(word("skill"), skill, known), lineOf(word("difficulty"), difficulty, known && isOpen)],
  };
}

export function presentTask(view: Viewed<TaskFacts, TaskChoices, TaskOutcome>): object {
  const kind = view.outcome.success ? "success" : "failure";
  return { ...trialOf(view), kind, verdict: word(`Card.${kind}`) };
}

function woundOf({ outcome: { hit }, who }: Viewed<AttackFacts, AttackChoices, AttackOutcome>): object | undefined {
  if (!hit) return undefined;
  const target = who("target");
  const marks = hit.lethal + hit.nonLethal;
  const working = [
    who("actor").known && word("Card.damage", { damage: total(hit.damage) }),
    target.known && word("Card.armour", { ...armourValueOf(hit.armour) }),
    marks > 0 && word("Card.marks", { lethal: hit.lethal, nonLethal: hit.nonLethal }),
  ];
  return {
    marks,
    target,
    kind: marks ? "wound" : "glance",
    place: word(`Part.${hit.location}`),
    working: working.filter(Boolean).join(" · "),
  };
}

export function presentAttack(view: Viewed<AttackFacts, AttackChoices, AttackOutcome>): object {
  const { facts, choices, outcome, who, may } = view;
  const target = who("target");
  return {
    ...trialOf(view, target.known || !isDefended(facts, choices)),
    kind: outcome.success ? "success" : "miss",
    verdict: t(outcome.success ? "XRPG.Attack.wound" : "XRPG.Attack.miss"),
    missed: !outcome.hit && target.name,
    wound: woundOf(view),
    defences: DEFENCES.filter((defence) => facts.target.uuid && may("defend", { defence })).map((defence) => ({
      defence,
      label: `${word(`Defence.${defence}`)} ${total(facts.target.defences[defence])}`,
      isChosen: defence === choices.defence,
    })),
  };
}
