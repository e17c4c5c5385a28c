import { endConditions, group, modified, pool, ratingLookup, Refusal, total } from "../core/index.ts";
import type { Action, Change, Data, Participant } from "../core/index.ts";
import type { Settings } from "./data/index.ts";
import type { PreparedActor } from "./derived-data.ts";
import { addCondition, raising, shift } from "./health.ts";
import { rollFields, shifted } from "./roll.ts";
import { at } from "./tables.ts";

/** D-CON, D-RES: the table columns that are rolled on d100. */
export const CHANCES = ["shock", "revival", "ignorePain", "spellFailure", "concentration"] as const;

export interface ChanceFacts {
  kind: (typeof CHANCES)[number];
  actor: Participant;
  percent: number;
}

export function chanceFacts(
  { who, actorData, derived }: PreparedActor,
  kind: ChanceFacts["kind"],
  settings: Settings,
): ChanceFacts {
  if (kind !== "revival") return { kind, actor: who, percent: derived.lookups[kind] };
  const { statuses, natural } = derived;
  if (!statuses.has("dead")) throw new Refusal("XRPG.D4.Refusal.notDead", { name: who.name });
  if (statuses.has("beyondRevival") || actorData.system.revivals >= natural.constitution) {
    throw new Refusal("XRPG.D4.Refusal.beyondRevival", { name: who.name });
  }
  return { kind, actor: who, percent: at(settings.tables.revival, natural.constitution) };
}

const chanceChoices = group(rollFields);
export type ChanceChoices = Data<typeof chanceChoices>;

export interface ChanceOutcome {
  roll: number;
  success: boolean;
}

/** A success is always the good result: for spell failure, that the spell works. */
export const chance: Action<ChanceFacts, ChanceChoices, ChanceOutcome> = {
  choices: chanceChoices,
  participants: ({ actor }) => ({ actor }),
  ratings: ({ kind, percent }) => [
    { id: "chance", who: "actor", label: `XRPG.D4.Column.${kind}`, rating: modified(percent) },
  ],
  resolve(facts, choices, dice) {
    const roll = dice.roll(pool(1, 100), "actor.chance");
    const within = roll <= total(ratingLookup(chance.ratings(facts, choices), choices)("chance"));
    return { roll, success: shifted(within !== (facts.kind === "spellFailure"), choices.shifts.actor ?? 0) };
  },
  headline: ({ roll }) => roll,
};

/** D-CON: one failed revival is final. */
export function chanceEffects(
  { kind }: ChanceFacts,
  success: boolean,
  { who: { uuid }, actorData, derived }: PreparedActor,
): Change[] {
  if (kind !== "revival") return [];
  if (!success) return [addCondition(uuid, "beyondRevival", { kind: "beyondRevival" })];
  return [
    ...endConditions(uuid, actorData, (condition) => condition.kind === "dead"),
    ...raising(uuid, derived),
    ...shift(uuid, "revivals", 1),
  ];
}
