import type { PlainDocument } from "../core/index.ts";
import { strikeRating, type AttackFacts } from "./attack-facts.ts";
import { refuse, requireOption, type Weapon } from "./data.ts";
import type { PreparedActor } from "./derived-data.ts";
import { firingChanges } from "./turn.ts";

/** A-MISSILE: adds a shot at the first flying missile that this shooter has not yet tried in this turn. */
export function withShooter(
  facts: AttackFacts,
  flying: number[],
  prepared: PreparedActor,
  weapon: PlainDocument<Weapon>,
): AttackFacts {
  const { settings, shooters } = facts;
  const { who, fight } = prepared;
  const { kind } = weapon.system;
  requireOption(settings, "missiles");
  if (facts.weapon.kind !== "missile" || kind === "melee" || !flying.length) refuse("noShot");
  const tried = shooters.filter(({ uuid, turn }) => uuid === who.uuid && turn === fight?.turn);
  const shooter = {
    ...who,
    aimedAt:
      flying.find((one) => tried.every(({ aimedAt }) => aimedAt !== one)) ?? refuse("shotAlready", { name: who.name }),
    turn: fight?.turn,
    weapon: weapon.id,
    strike: strikeRating(prepared, weapon, settings),
    chance: kind === "missile" ? 80 : 40,
    costs: firingChanges(prepared, weapon),
  };
  return { ...facts, shooters: [...shooters, shooter] };
}
