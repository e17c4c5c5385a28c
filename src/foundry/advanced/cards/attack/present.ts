import { attack, type AttackChoices, type AttackFacts, type AttackOutcome } from "../../../../rules/advanced/index.ts";
import { formulaOf, pool, switched } from "../../../../rules/core/index.ts";
import { t } from "../../../shared/adapter/text.ts";
import type { Viewed } from "../../../shared/cards/card-type.ts";
import { say } from "../../models.ts";

export function presentAttack({
  facts,
  choices,
  outcome,
  who,
  may,
}: Viewed<AttackFacts, AttackChoices, AttackOutcome>): object {
  const { blows, shots, flying } = outcome;
  const { weapon, settings } = facts;
  const ratings = new Map(attack.ratings(facts, choices).map((one) => [one.id, one]));
  const lineOf = (id: string, result?: number, dice = pool(1, settings.strikeDie)): object | undefined => {
    const line = ratings.get(id);
    if (!line || result === undefined) return undefined;
    const { name, known } = who(line.who);
    const rating = known && switched(id, line.rating, choices);
    return { who: name, stat: t(line.label), rating, result, formula: formulaOf(dice) };
  };
  const damageDice = pool(weapon.damage.count * flying.length, weapon.damage.faces);
  return {
    outOfPhase: facts.outOfPhase && who("actor").known,
    needs: settings.strikeTarget,
    volley: weapon.kind === "missile" && say("Card.volley", { flying: flying.length, fired: weapon.volley }),
    canShoot: weapon.kind === "missile" && settings.options.missiles && blows.some(({ hit }) => hit),
    shots: shots.map(({ strike, result, blast = 0 }, nth) => ({
      line: lineOf(`shooter${nth}`, strike),
      text: say(`Card.${result}`, { blast }),
    })),
    rows: blows.map(({ strike, defence, hit, damage }, index) => {
      const chosen = choices.defences[`target${index}`];
      const open = chosen ? ["none"] : hit ? Object.keys(facts.targets[index]?.defences ?? {}) : [];
      return {
        index,
        damage,
        target: who(`target${index}`),
        kind: hit ? "wound" : "miss",
        verdict: say(`Card.${hit ? "hit" : !flying.length ? "shotDown" : defence === undefined ? "miss" : chosen}`),
        ways: may("defend", { index }) ? open.map((way) => ({ way, label: say(`Defence.${way}`) })) : [],
        lines: [
          lineOf(`strike${index}`, strike),
          lineOf(`defence${index}`, defence),
          hit && lineOf("damage", damage, damageDice),
        ].filter(Boolean),
      };
    }),
  };
}
