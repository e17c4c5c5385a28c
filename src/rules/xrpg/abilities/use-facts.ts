import { choice, each, flag, group, number, Refusal, shiftFields, switchFields, total } from "../../core/index.ts";
import type { Change, Data, Dice, Entity, Rating, Wording } from "../../core/index.ts";
import { MAX_TARGETS } from "../attack.ts";
import { UNIT_BOUNDS, type Ability, type Use } from "../data/index.ts";
import type { Roller } from "../feat/style.ts";
import type { Rolled } from "../feat/rule.ts";
import type { Figure } from "../fighter.ts";
import type { TrackStatus } from "../health.ts";
import { ATTRIBUTES, GRID, SPEEDS, type Attribute, type Track } from "../stats.ts";
import { difficultyFields } from "./difficulty.ts";
import { isMade } from "./modifiers.ts";
import { titleOf } from "./passive.ts";
import { momentOf } from "./power-attack.ts";
import { chainRatings, featRating, refuseUnusable } from "./ratings.ts";

export interface Recipient extends Roller {
  tracks: Record<Track, TrackStatus>;
  attributes: Record<Attribute, number>;
  /** The keys of the conditions that mark them as dead. */
  deaths: string[];
}

/** The use of an ability that is neither a plain feat nor a feat chain. */
export interface UseFacts {
  actor: Recipient;
  ability: { name: string; img: string; moment?: number };
  use: Use;
  difficulties: Ability["difficulties"];
  skill: Rating;
  power: Rating;
  /** The stat that each rating is, or `strength`. */
  labels: { skill: string; power: string };
  targets: Recipient[];
  /** The world time, in seconds. */
  now: number;
  /** The key of what this ability of this user bestows, and who bears it now. A new bestowal ends the last. */
  upheld: { key: string; on: string[] };
}

export const useChoices = group({
  ...switchFields,
  ...shiftFields,
  ...difficultyFields,
  /** The strength of the attack that is absorbed. */
  amount: number(1, { min: 1, max: UNIT_BOUNDS.max }),
  stat: choice("XRPG.Stat", [...ATTRIBUTES, ...SPEEDS, "armour"], "pp"),
  lower: flag(),
  /** In metres. */
  radius: number(1, { min: 1, max: 1e9 }),
  offer: number(0, { min: 0, integer: true }),
});
export type UseChoices = Data<typeof useChoices>;

export interface Test extends Rolled {
  label: string;
  difficulty: number | null;
  success: boolean;
  effect: number;
}

/** What a use came to for one participant. */
export interface Result {
  /** The participant's key. */
  who: string;
  tests: Test[];
  /** Sentences, as translation keys with their data. */
  lines: { key: string; data: Wording }[];
  /** The one number that stands for it. */
  amount: number;
  /** Health that is lost, with all that a wound brings. */
  harms: { target: string; track: Track; damage: number }[];
  changes: Change[];
}

export interface UseContext {
  facts: UseFacts;
  choices: UseChoices;
  skill: Rating;
  power: Rating;
  dice: Dice;
}

export function resultFor(who: string, parts: Partial<Result>): Result {
  return { who, tests: [], lines: [], amount: 0, harms: [], changes: [], ...parts };
}

export function line(key: string, data: Wording = {}): Result["lines"][number] {
  return { key: `XRPG.Ability.Result.${key}`, data };
}

function recipientOf({ who, being, profile }: Figure): Recipient {
  const conditions = Object.entries(being.system.conditions);
  return {
    ...who,
    tracks: profile.tracks,
    attributes: each(ATTRIBUTES, (key) => total(profile.stats[key])),
    deaths: conditions.filter(([, { kind }]) => kind === "dead").map(([key]) => key),
  };
}

function recipientsOf(user: Figure, { name, system: { use } }: Entity<Ability>, targets: Figure[]): Figure[] {
  if (use.kind === "feat" || use.kind === "absorb") return [];
  if (use.target === "self") return [user];
  if (targets.length > MAX_TARGETS) throw new Refusal("XRPG.Attack.tooManyTargets", { limit: MAX_TARGETS });
  const mayBeOwn = use.kind === "heal" || use.kind === "bestow";
  const chosen = mayBeOwn ? targets : targets.filter(({ who }) => who.uuid !== user.who.uuid);
  if (chosen.length > 0) return chosen;
  if (mayBeOwn) return [user];
  throw new Refusal("XRPG.Ability.Refused.noTarget", { name });
}

function refuseUnfit({ ability: { name }, use, targets, power }: UseFacts): void {
  const fit = ({ tracks, deaths }: Recipient): boolean => {
    const dead = deaths.length > 0 || Object.values(tracks).some(({ state }) => state === "dead");
    return use.kind === "revive" ? dead : !dead;
  };
  const unfit = use.kind === "heal" || use.kind === "revive" ? targets.find((target) => !fit(target)) : undefined;
  if (unfit) throw new Refusal(`XRPG.Ability.Refused.${use.kind}`, { name, target: unfit.name });
  const limit = total(power);
  if (use.kind === "fuse" && targets.length > limit) throw new Refusal("XRPG.Ability.Refused.fuse", { name, limit });
}

/** `bearers` tells who has a condition under a key. With no target, a heal or a bestowal is for the user. */
export function useFacts(
  figure: Figure,
  item: Entity<Ability>,
  targets: Figure[],
  now: number,
  bearers: (key: string) => string[] = () => [],
): UseFacts {
  const { system } = item;
  // What merely happens to its owner, such as an exposure, needs nobody awake.
  if (system.use.kind !== "harm") refuseUnusable(figure, item);
  const own = system.ownRating || system.attribute === "none";
  const key = `${figure.being.id}-${item.id}`;
  const facts = {
    actor: recipientOf(figure),
    ability: { name: titleOf(item), img: item.img, moment: momentOf(item.system) },
    use: { ...system.use, transference: system.use.transference || isMade(system, "transference") },
    difficulties: system.difficulties,
    skill: featRating(figure, item),
    power: chainRatings(figure, item).power,
    labels: {
      skill: own ? "strength" : system.attribute,
      power: system.strength === "rank" ? "strength" : GRID[system.strength].power,
    },
    targets: recipientsOf(figure, item, targets).map(recipientOf),
    now,
    upheld: { key, on: bearers(key) },
  };
  refuseUnfit(facts);
  return facts;
}
