import { defencesOf, isGrapple, manoeuvreOf, targetKey } from "../../../../rules/xrpg/index.ts";
import type { AttackChoices, AttackFacts, Blow } from "../../../../rules/xrpg/index.ts";
import { t } from "../../../shared/adapter/text.ts";
import type { Viewed } from "../../../shared/cards/card-type.ts";
import { measureUnits } from "../../models/measures.ts";
import { stagesOf, type Shown } from "./working.ts";

function verdictOf({ facts, manoeuvre, blow }: Shown): { kind: string; verdict: string } {
  const { stopped, hit, damage, wall, opening } = blow;
  if (stopped) {
    const kind = stopped === "waiting" || stopped === "outOfReach" ? "waiting" : "miss";
    return { kind, verdict: t(`XRPG.Combat.Stopped.${stopped}`) };
  }
  if (blow.disarms) return { kind: "success", verdict: t("XRPG.Combat.Won.disarm") };
  if (opening || (hit && isGrapple(manoeuvre))) return { kind: "success", verdict: t(`XRPG.Combat.Won.${manoeuvre}`) };
  const kind = damage || wall ? "wound" : hit ? "glance" : "miss";
  return { kind, verdict: t(facts.power?.wounds === null ? `XRPG.Ability.Chain.${kind}` : `XRPG.Attack.${kind}`) };
}

function defenceName(defence: string, { manoeuvre }: Pick<Shown, "manoeuvre">): string {
  return t(`XRPG.Combat.Defence.${defence === "block" && isGrapple(manoeuvre) ? "resist" : defence}`);
}

function rowOf(shown: Shown): object {
  const { blow, target } = shown;
  const { defence, part = "body", knockback, wall, back } = blow;
  const notes = [
    defence && defence !== "ask" && defenceName(defence, shown),
    part !== "body" && t(`XRPG.Combat.Part.${part}`),
    knockback !== undefined && t("XRPG.Combat.knockback", { distance: measureUnits("distance", knockback) }),
    wall && t("XRPG.Combat.wall", { wall }),
    back && t("XRPG.Combat.back", { back }),
  ];
  const isRolled = !["outOfRange", "outOfReach", "unmeasured"].includes(blow.stopped ?? "");
  return {
    ...verdictOf(shown),
    target,
    notes: notes.filter(Boolean).join(" · "),
    damage: blow.damage + (wall ?? 0),
    opening: blow.opening,
    stages: isRolled ? stagesOf(shown) : [],
  };
}

export function presentBlows(view: Viewed<AttackFacts, AttackChoices, Blow[]>): object {
  const { facts, choices, outcome, who, may } = view;
  const attacker = who("actor");
  const manoeuvre = manoeuvreOf(facts, choices);
  const rows = outcome.flatMap((blow, index) => {
    const target = who(targetKey(index));
    const defender = facts.targets[index];
    const answers = (defender ? defencesOf(facts, choices, defender) : [])
      .filter((defence) => defence !== blow.defence && blow.defence && may("defend", { index, defence }))
      .map((defence) => ({ index, defence, label: defenceName(defence, { manoeuvre }) }));
    const row = { ...rowOf({ facts, manoeuvre, blow, attacker, target }), answers, isAsked: blow.defence === "ask" };
    if (!facts.counter || !blow.counter) return [row];
    const back = rowOf({
      facts: facts.counter,
      manoeuvre: "plain",
      blow: blow.counter,
      attacker: target,
      target: attacker,
    });
    return [
      row,
      { ...back, heading: t("XRPG.Combat.counters", { name: target.name, weapon: facts.counter.weapon.name }) },
    ];
  });
  return {
    isOpen: outcome.length === 1,
    manoeuvre: manoeuvre !== "plain" && t(`XRPG.Combat.Manoeuvre.${manoeuvre}`),
    rows,
    canWaive: may("waiveReach"),
    canRetarget: may("retarget"),
  };
}
