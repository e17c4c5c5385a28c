import type { Entity } from "../core/index.ts";
import { strikeRating, type AttackFacts } from "./attack-facts.ts";
import { refuse, requireOption, type Weapon } from "./data.ts";
import type { Figure } from "./profile.ts";
import { firingChanges } from "./turn.ts";

/** A-MISSILE: adds a shot at the first flying missile that this shooter has not yet tried in this turn. */
export function withShooter(facts: AttackFacts, flying: number[], figure: Figure, weapon: Entity<Weapon>): AttackFacts {
  const { settings, shooters } = facts;
  const { who, fight } = figure;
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
    strike: strikeRating(figure, weapon, settings),
    chance: kind === "missile" ? 80 : 40,
    costs: firingChanges(figure, weapon),
  };
  return { ...facts, shooters: [...shooters, shooter] };
}
