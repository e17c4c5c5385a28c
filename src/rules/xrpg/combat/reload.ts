import { group, ratingLookup, Refusal, switchFields } from "../../core/index.ts";
import type { Action, Adjustable, Change, Entity, Rating, Switches } from "../../core/index.ts";
import { effective } from "../attack.ts";
import type { Weapon } from "../data/index.ts";
import { throwFeat } from "../feat/roll.ts";
import type { Roller } from "../feat/style.ts";
import type { Rolled } from "../feat/rule.ts";
import type { Figure } from "../fighter.ts";
import { canAct } from "../profile.ts";
import { roundsToLoad } from "./ammunition.ts";
import { loadSeconds } from "./time.ts";

export interface ReloadFacts {
  actor: Roller & { dexterity: Rating };
  weapon: { uuid: string; name: string; img: string; loadMoment: number | null };
  rounds: number;
  /** What `spent` holds beyond the capacity, as after a change to a smaller magazine. */
  excess: number;
}

export function reloadFacts(figure: Figure, weapon: Entity<Weapon> & { uuid?: string }): ReloadFacts {
  if (!canAct(figure.profile)) throw new Refusal("XRPG.Attack.cannotAct", { name: figure.who.name });
  const { id, uuid = id, name, img, system } = weapon;
  return {
    actor: { ...figure.who, dexterity: figure.profile.stats.pd },
    weapon: { uuid, name, img, loadMoment: system.loadMoment },
    rounds: roundsToLoad(figure, weapon),
    excess: Math.max(0, system.spent - (system.capacity ?? 0)),
  };
}

function ratings({ actor }: ReloadFacts): Adjustable[] {
  return [{ id: "actor", who: "actor", label: "XRPG.Stat.pd", rating: actor.dexterity }];
}

/** X-WEAPON: initiative says how long it takes. */
export const reload: Action<ReloadFacts, Switches, Rolled & { seconds: number }> = {
  choices: group(switchFields),
  participants: ({ actor }) => ({ actor }),
  ratings,
  resolve(facts, choices, dice) {
    const rating = ratingLookup(ratings(facts), choices)("actor");
    const thrown = throwFeat(effective(rating), dice, "actor.initiative", facts.actor.style);
    return { rating, ...thrown, seconds: loadSeconds(facts.weapon.loadMoment, thrown.roll) };
  },
  headline: ({ roll }) => roll,
};

export function reloadChanges({ weapon: { uuid: target }, rounds, excess }: ReloadFacts): Change[] {
  return [
    { target, path: "spent", delta: -rounds - excess },
    { target, path: "spare", delta: -rounds },
  ];
}
