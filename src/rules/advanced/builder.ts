import { each, pool, total, type Change, type Dice, type Wording } from "../core/index.ts";
import type { Budget, Problem } from "../core/ledger.ts";
import { deltas } from "./damage.ts";
import { ATTRIBUTES, itemsOf, refuse, type ActorData, type Settings } from "./data.ts";
import type { PreparedActor } from "./derived-data.ts";

/** Our ruling: 3d6 each, which makes 9 to 12 middling, as the text has it. */
export function rollAttributes(dice: Dice): ActorData["system"]["attributes"] {
  return each(ATTRIBUTES, (name) => dice.roll(pool(3, 6), `actor.${name}`));
}

/** Our ruling: the text gives a new character no points, so a setting does. Once built, it grows in play. */
export function budgetsOf(actorData: ActorData, { pointsPerPercent, startingPoints }: Settings): Budget[] {
  const spent = itemsOf(actorData, "advancedSkill").reduce(
    (sum, { system }) => sum + system.percent * pointsPerPercent,
    0,
  );
  return actorData.system.built ? [] : [{ label: "XRPG.Advanced.Sheet.points", total: startingPoints, spent }];
}

/** All that makes a new character illegal. */
export function problemsOf(actorData: ActorData, settings: Settings): Problem[] {
  const over = (key: string, step: string, excess: number, data?: Wording, id?: string): Problem[] =>
    excess > 0 ? [{ key: `XRPG.Advanced.Problem.${key}`, step, excess, data, id }] : [];
  const { attributes, built } = actorData.system;
  const outside = Object.values(attributes).reduce((sum, score) => sum + Math.max(0, 3 - score, score - 18), 0);
  const limit = settings.skillCap;
  return [
    ...over("attribute", "attributes", built ? 0 : outside),
    ...budgetsOf(actorData, settings).flatMap(({ total: most, spent }) =>
      over("points", "skills", spent - most, { used: spent, limit: most }),
    ),
    ...itemsOf(actorData, "advancedSkill").flatMap(({ id, name, system }) =>
      over("cap", "skills", system.percent - limit, { name, limit }, id),
    ),
  ];
}

/** A-LEVEL: `next` is the listed requirement of the level after the one gained. */
export function levelUpChanges({ who, actorData: { system }, derived }: PreparedActor, next: number): Change[] {
  const needed = total(derived.requirement);
  if (system.experience < needed) refuse("experience", { name: who.name, needed });
  if (!Number.isInteger(next) || next <= system.requirement) refuse("requirement", { last: system.requirement });
  return deltas(who.uuid, { level: 1, requirement: next - system.requirement });
}
