import { group, Refusal, text, type Entity } from "../../../rules/core/index.ts";
import { attack, attackCosts, attackEffects, attackFacts, combatantsOf } from "../../../rules/d4/play.ts";
import { isRanged, itemsOf, MAX_EFFORT, strikesOf, unarmed, whole } from "../../../rules/d4/play.ts";
import type { AttackChoices, AttackFacts, Blow, Weapon } from "../../../rules/d4/play.ts";
import { ActionRoll } from "../../shared/cards/action-roll.ts";
import type { CardType, Move } from "../../shared/cards/card-type.ts";
import { retargeting } from "../../shared/cards/retarget.ts";
import { owns } from "../../shared/participants.ts";
import { icon } from "../../shared/system.ts";
import { t } from "../../shared/text.ts";
import { turnCosts, turnOf, withTurnNow, type Turn } from "../fight/turn.ts";
import { figureOf } from "../models.ts";
import { settings } from "../settings.ts";
import { othersEffort, requireEffort } from "./effort.ts";
import { figureAt, targetsOf } from "./figures.ts";

export type Facts = AttackFacts & { turn?: Turn };

export function bareHands(): Entity<Weapon> {
  return unarmed(t("XRPG.Attack.unarmed"), icon("fist"));
}

const strainShape = group({ who: text(), points: whole(1, 1, MAX_EFFORT) });

/** D-STAMINA: a defender spends stamina on the card, once the attack is known. */
const strain: Move<Facts, AttackChoices, typeof strainShape> = {
  shape: strainShape,
  allowed({ facts, choices }, user, { who, points }) {
    const roller = combatantsOf(facts)[who];
    return Boolean(roller && owns(roller, user) && !choices.effort[who] && points <= roller.effort);
  },
  perform({ facts, choices }, { who, points }) {
    requireEffort(combatantsOf(facts), { [who]: points });
    return { choices: { ...choices, effort: { ...choices.effort, [who]: points } } };
  },
};

const aim = retargeting<Facts, AttackChoices>({ facts: ["targets"], choices: [] });

/** Stamina that the old targets spent goes back to them. */
const retarget: typeof aim = {
  ...aim,
  perform({ facts, choices, throws }, ...rest) {
    const effort = { actor: choices.effort.actor ?? 0 };
    return aim.perform({ facts, throws, choices: { ...choices, effort } }, ...rest);
  },
};

const attackCard: CardType<Facts, AttackChoices, Blow[]> = {
  type: "d4Attack",
  action: attack,
  template: "d4/card",
  begin(actor, ref) {
    const figure = figureOf(actor);
    const weapon = [...itemsOf(figure.being, "d4Weapon"), bareHands()].find(({ id }) => id === ref);
    if (!weapon) throw new Refusal("XRPG.Roll.noItem", { name: actor.name });
    const turn = turnOf(actor, { name: weapon.name, takes: "standard", movement: "none" });
    const facts = { ...attackFacts(figure, weapon, targetsOf(actor, isRanged(weapon.system)), settings()), turn };
    return { facts, choices: { effort: { actor: 0 } } };
  },
  heading: ({ weapon }) => ({ title: weapon.name, img: weapon.img }),
  controls: ({ attacker, weapon, turn }) => [
    "multiplier",
    ...(attacker.effort ? ["effort.actor"] : []),
    ...(weapon.kind === "unarmed" ? ["lethal"] : []),
    ...(turn ? ["opportunity"] : []),
  ],
  check(facts, choices) {
    strikesOf(facts, choices);
    if (facts.turn?.obstacle && !choices.opportunity) throw new Refusal(facts.turn.obstacle);
  },
  present: async (view) => (await import("./present.ts")).presentAttack(view),
  forecast: async (facts, choices) => (await import("./forecast.ts")).forecastAttack(facts, choices),
  reserved: (facts) => othersEffort(combatantsOf(facts)),
  refresh({ facts, choices }) {
    requireEffort(combatantsOf(facts), choices.effort);
    return withTurnNow(facts, facts.attacker.uuid);
  },
  costs: ({ facts, choices, id }) => [
    ...attackCosts(facts, choices),
    ...(choices.opportunity ? [] : turnCosts(id, facts.turn)),
  ],
  effects: ({ facts, choices, outcome }) => attackEffects(facts, choices, outcome, figureAt),
  shiftable({ outcome }) {
    const defences = outcome.map(({ damage }, index) => ({
      who: `target${index}`,
      against: ["actor"],
      isBest: !damage,
      isWorst: damage > 0,
    }));
    const [isBest, isWorst] = [defences.every((one) => one.isWorst), defences.every((one) => one.isBest)];
    return [{ who: "actor", against: defences.map(({ who }) => who), isBest, isWorst }, ...defences];
  },
  moves: { strain, retarget },
};

export class D4AttackRoll extends ActionRoll {
  static override card = attackCard;
}
