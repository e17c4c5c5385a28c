import { facesOf, total } from "../../../rules/core/index.ts";
import { D20, objection, POOLS, pushesOf, rollersOf, succeeds, targetKey } from "../../../rules/singe/index.ts";
import type { Result, Rolled, TaskChoices, TaskFacts, TaskOutcome } from "../../../rules/singe/index.ts";
import { t } from "../../shared/adapter/text.ts";
import type { Viewed } from "../../shared/cards/card-type.ts";
import { statName } from "../models.ts";
import { pointsAt } from "./pushes.ts";

type View = Viewed<TaskFacts, TaskChoices, TaskOutcome>;

/** Each roll that was made, by participant key. */
export function rollsOf({ actor, results }: TaskOutcome): [string, Rolled][] {
  const rivals = results.flatMap(({ rival }, index): [string, Rolled][] => (rival ? [[targetKey(index), rival]] : []));
  return [["actor", actor], ...rivals];
}

/** The face of a d20 gives nothing away, but the reasons for a second die would. */
function lineOf({ who, throws }: View, key: string, { mode, edge, natural, face }: Rolled): object {
  const { name, known } = who(key);
  const dice = ["first", "second"].flatMap((die) => facesOf(throws, `${key}.${die}`, D20)).join(", ");
  const notes = [
    known && mode !== "plain" && `${t(`XRPG.Singe.Mode.${mode}`)}: ${dice}`,
    natural !== face && t("XRPG.Singe.Card.natural", { natural }),
  ];
  const reasons = known ? edge.modifiers.filter(({ off }) => !off) : [];
  return { name, face, reasons, note: notes.filter(Boolean).join(" · ") };
}

function resultOf(view: View, { success, damage, impact, rival }: Result, index: number): object {
  const { weapon } = view.facts;
  const target = view.who(targetKey(index));
  const verdict = weapon ? (damage ? "hit" : success ? "stopped" : "miss") : success ? "wins" : "loses";
  return {
    target,
    damage,
    kind: damage ? "wound" : weapon ? "miss" : success ? "success" : "failure",
    verdict: t(`XRPG.Singe.Card.${verdict}`),
    isUnopposed: success && !rival,
    line: rival && lineOf(view, targetKey(index), rival),
    impact: impact && target.known && t("XRPG.Singe.Card.impact", { dealt: impact.dealt, armv: total(impact.armv) }),
  };
}

/** For each roll that this user could push, the points that could pay: the stat in use first. */
function offersOf({ facts, choices, outcome, may, who }: View): object[] {
  const rolls = rollsOf(outcome);
  const rollers = rollersOf(facts);
  return rolls.flatMap(([by]) => {
    const payer = rollers[by];
    if (!payer || choices.pushes[by] || !may("push", { by })) return [];
    const points = pointsAt(payer.uuid);
    const now = { ...rollers, [by]: { ...payer, points } };
    const order = [payer.stat, ...POOLS.filter((pool) => pool !== payer.stat)];
    return rolls.flatMap(([on, { face }]) => {
      const pools = order
        .filter((pool) => face !== (on === by ? 20 : 1) && !objection(now, { by, on, pool }))
        .map((pool) => ({
          label: t("XRPG.Singe.Card.pool", { stat: statName(pool), points: points[pool] }),
          payload: JSON.stringify({ by, on, pool }),
        }));
      const label = t(`XRPG.Singe.Card.${on === by ? "pushUp" : "pushDown"}`, { name: who(on).name });
      return pools.length ? [{ label, pools }] : [];
    });
  });
}

export function presentTask(view: View): object {
  const { facts, choices, outcome, who, may } = view;
  const { actor, results } = outcome;
  return {
    face: actor.face,
    kind: succeeds(actor.face) ? "success" : "failure",
    grade: t(`XRPG.Singe.Grade.${actor.grade}`),
    beyond: actor.beyond,
    patient: facts.patient && who("patient").name,
    line: lineOf(view, "actor", actor),
    results: facts.weapon || !choices.unopposed ? results.map((result, index) => resultOf(view, result, index)) : [],
    pushes: pushesOf(facts, choices).map(({ by, on, pool }) => ({
      by,
      mayUndo: may("unpush", { by }),
      text: t(`XRPG.Singe.Card.${on === by ? "pushedUp" : "pushedDown"}`, {
        payer: who(by).name,
        name: who(on).name,
        stat: who(by).known ? statName(pool) : t("XRPG.Singe.Card.aPoint"),
      }),
    })),
    offers: offersOf(view),
  };
}
