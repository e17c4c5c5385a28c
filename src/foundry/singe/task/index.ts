import { Refusal, type Entity } from "../../../rules/core/index.ts";
import {
  armsOf,
  attackFacts,
  effectChanges,
  firstAidFacts,
  itemsOf,
  modeOf,
  POOLS,
} from "../../../rules/singe/index.ts";
import { pushesOf, requireInRange, targetKey, task, taskFacts } from "../../../rules/singe/index.ts";
import type { Being, Figure, TaskChoices, TaskFacts, TaskOutcome, Weapon } from "../../../rules/singe/index.ts";
import { ActionRoll } from "../../shared/cards/action-roll.ts";
import { startRoll } from "../../shared/cards/start-roll.ts";
import type { CardType } from "../../shared/cards/card-type.ts";
import { metresTo } from "../../shared/cards/measuring.ts";
import { retargeting } from "../../shared/cards/retarget.ts";
import { currentTargets, tokenAt } from "../../shared/participants.ts";
import type { Feature } from "../../shared/ruleset.ts";
import { icon } from "../../shared/system.ts";
import { t } from "../../shared/text.ts";
import { figureOf, statName } from "../models.ts";
import { settings } from "../settings.ts";
import { presentTask, rollsOf } from "./present.ts";
import { push, pushCosts, unpush } from "./pushes.ts";

type TaskCard = CardType<TaskFacts, TaskChoices, TaskOutcome>;

export function weaponsOf(being: Being): Entity<Weapon>[] {
  return armsOf(being, { name: t("XRPG.Attack.unarmed"), img: icon("fist") });
}

function othersTargeted({ uuid }: Actor.Implementation): Figure[] {
  return currentTargets().flatMap(({ actor, token }) => (actor.uuid === uuid ? [] : [figureOf(actor, token)]));
}

function isRanged(weapon: TaskFacts["weapon"]): boolean {
  return (weapon?.maxRange ?? weapon?.range ?? null) !== null;
}

function cardOf(type: string, begin: TaskCard["begin"]): TaskCard {
  return {
    type,
    begin,
    action: task,
    template: "singe/task-card",
    heading({ actor, weapon, patient }) {
      if (patient) return { title: t("XRPG.Singe.Sheet.firstAid"), img: icon("first-aid-kit") };
      return { title: weapon?.name ?? statName(actor.stat), img: weapon?.img ?? icon("dice-twenty-faces-twenty") };
    },
    controls: ({ weapon, rivals }) => [
      "actions",
      "metres",
      ...(isRanged(weapon) ? ["distance"] : []),
      ...(rivals.length ? ["unopposed"] : []),
    ],
    check: requireInRange,
    reading: (rating, id) => (id.endsWith("edge") ? t(`XRPG.Singe.Mode.${modeOf(rating)}`) : undefined),
    present: presentTask,
    succeeded: ({ outcome }) => outcome.success,
    standsBy: (who, { weapon }, { unopposed }) => who !== "actor" && !weapon && unopposed,
    forecast: async (facts, choices) => (await import("./forecast.ts")).forecastTask(facts, choices),
    reserved: () => ["pushes"],
    costs: pushCosts,
    refunded: (play) => ({ ...play, choices: { ...play.choices, pushes: {} } }),
    effects: ({ facts, outcome }) => effectChanges(facts, outcome),
    moves: { push, unpush, retarget: retargeting({ facts: ["rivals"], choices: ["distance"] }) },
    shiftable({ facts: { weapon, rivals }, choices, outcome }) {
      const opponents = weapon || !choices.unopposed ? rivals.map((_, index) => targetKey(index)) : [];
      return rollsOf(outcome).map(([who, { face }]) => {
        return { who, against: who === "actor" ? opponents : ["actor"], isWorst: face === 1 };
      });
    },
    stepsPaidBy: ({ facts, choices }) => pushesOf(facts, choices).map(({ uuid }) => uuid),
  };
}

export class SingeTaskRoll extends ActionRoll {
  /** `ref` is a skill, an attribute, or a specialty's id or key. */
  static override card = cardOf("singeTask", (actor, ref) => {
    const figure = figureOf(actor);
    const specialty = itemsOf(figure.being, "singeSpecialty").find(({ id, system }) => [id, system.key].includes(ref));
    const stat = specialty?.system.skill ?? POOLS.find((key) => key === ref.toLowerCase());
    if (!stat) throw new Refusal("XRPG.Roll.unknown", { name: ref });
    const facts = taskFacts(figure, stat, { specialty: specialty?.id, rivals: othersTargeted(actor) });
    // A target left over from a fight should not turn every task into a contest.
    return { facts, choices: { unopposed: true } };
  });
}

export class SingeAttackRoll extends ActionRoll {
  static override card = cardOf("singeAttack", (actor, ref) => {
    const figure = figureOf(actor);
    const weapons = [...itemsOf(figure.being, "singeWeapon"), ...weaponsOf(figure.being)];
    const weapon = weapons.find(({ id }) => id === ref);
    if (!weapon) throw new Refusal("XRPG.Roll.noItem", { name: actor.name });
    const facts = attackFacts(figure, weapon, othersTargeted(actor), settings());
    const far = isRanged(facts.weapon) ? facts.rivals : [];
    const distances = far.flatMap(({ token }) => metresTo(tokenAt(figure.who.token), tokenAt(token)) ?? []);
    return { facts, choices: { distance: distances.length ? Math.max(...distances) : null } };
  });
}

export class SingeFirstAidRoll extends ActionRoll {
  static override card = cardOf("singeFirstAid", (actor) => {
    const [patient, ...more] = othersTargeted(actor);
    if (!patient || more.length) throw new Refusal("XRPG.Singe.Refusal.onePatient");
    return { facts: firstAidFacts(figureOf(actor), patient) };
  });
}

export const tasks: Feature = {
  rolls: [SingeTaskRoll, SingeAttackRoll, SingeFirstAidRoll],
  uses: {
    singeWeapon: (...use) => startRoll("singeAttack", ...use),
    singeSpecialty: (...use) => startRoll("singeTask", ...use),
  },
  askable: [{ card: "singeTask", refs: () => POOLS.map((ref) => ({ ref, label: statName(ref) })), controls: [] }],
};
