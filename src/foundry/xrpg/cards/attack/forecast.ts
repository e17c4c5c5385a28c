import { attackOdds } from "../../../../rules/xrpg/combat/odds.ts";
import {
  actionOf,
  canCall,
  checkAttack,
  gapPastReach,
  isHarmful,
  isReady,
  itemsOf,
  manoeuvresOf,
} from "../../../../rules/xrpg/index.ts";
import type { AttackChoices, AttackFacts } from "../../../../rules/xrpg/index.ts";
import { t } from "../../../shared/adapter/text.ts";
import { BestMove, type Option } from "../../../shared/cards/odds/best-move.ts";
import type { Forecast } from "../../../shared/cards/odds/forecast.ts";
import { actionLimits } from "../../combat/order.ts";
import { livingModelOf } from "../../models/prepared-actors.ts";
import { stateAt } from "./targets.ts";
import { bareHands } from "./weapons.ts";

export function forecastAttack(facts: AttackFacts, choices: AttackChoices): Forecast[] {
  checkAttack(facts, choices);
  return attackOdds(facts, choices, stateAt, actionLimits()).map(({ damage, seconds, ...chances }, index) => ({
    about: facts.targets.length > 1 ? facts.targets[index]?.name : undefined,
    chances: Object.entries(
      damage ? chances : { hit: chances.hit, ...(chances.disarm && { disarm: chances.disarm }) },
    ).map(([key, chance]) => [`XRPG.Odds.${key}`, chance]),
    spread: damage && ["XRPG.Odds.damage", damage],
    seconds,
  }));
}

/** Each manoeuvre that wounds, and the called shots that make a wound worse. */
function waysToAttack(facts: AttackFacts, choices: AttackChoices): Option[] {
  const harmful = manoeuvresOf(facts, choices).filter(isHarmful);
  const reaching = harmful.filter((manoeuvre) => gapPastReach(facts, { ...choices, manoeuvre }) === undefined);
  // With none in reach, the first is refused, which tells the user why.
  const manoeuvres = reaching.length ? reaching : harmful;
  const parts = reaching.includes("plain") && canCall(facts, choices) ? ["head", "heart"] : [];
  return [
    ...manoeuvres.map((manoeuvre) => ({ name: t(`XRPG.Combat.Manoeuvre.${manoeuvre}`), choices: { manoeuvre } })),
    ...parts.map((part) => ({
      name: t("XRPG.BestMove.aimed", { part: t(`XRPG.Combat.Part.${part}`) }),
      choices: { part },
    })),
  ];
}

export function openBestMove(actor: Actor.Implementation): Promise<unknown> {
  const refs = (): string[] => {
    const { actorData } = livingModelOf(actor);
    const powers = itemsOf(actorData, "xrpgAbility").filter(({ system }) => actionOf(system) === "attack");
    return [...itemsOf(actorData, "xrpgWeapon").filter(isReady), ...powers, bareHands()].map(({ id }) => id);
  };
  return new BestMove(actor, { type: "xrpgAttack", refs, options: waysToAttack }).render({ force: true });
}
