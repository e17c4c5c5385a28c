import { choice, each, flag, group, number, Refusal, shiftFields, switchFields, total } from "../../core/index.ts";
import type { Change, Data, Dice, PlainDocument, Rating, Wording } from "../../core/index.ts";
import { MAX_TARGETS } from "../attack.ts";
import { UNIT_BOUNDS, type Ability, type Use } from "../data/index.ts";
import { canAct } from "../derived-data.ts";
import type { Rolled } from "../feat/rule.ts";
import type { Roller } from "../feat/style.ts";
import { defenderOf, type PreparedActor } from "../fighter.ts";
import type { Speaker, Persuasion } from "../harm/persuasion.ts";
import type { TrackStatus } from "../health.ts";
import { ATTRIBUTES, GRID, SPEEDS, STATS, type Attribute, type Track } from "../stats.ts";
import { difficultyFields } from "./difficulty.ts";
import { effortOf, type Effort } from "./effort.ts";
import { isMade } from "./modifiers.ts";
import { titleOf } from "./passive.ts";
import { momentOf } from "./power-attack.ts";
import { abilitySubjects, chainRatings, featRating, refuseUnusable } from "./ratings.ts";

export interface Recipient extends Roller {
  tracks: Record<Track, TrackStatus>;
  attributes: Record<Attribute, number>;
  /** The keys of the conditions that mark them as dead. */
  deaths: string[];
  /** Unable to act. */
  down?: boolean;
  /** Their side of the chain that resists the lowering of a stat. Absent if they put up no fight. */
  chain?: Speaker["stats"];
}

/** The latest blow at a user, which an absorption answers. */
export interface LastBlow {
  /** What it took from the ability's track. */
  damage: number;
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
  /** The wound that an absorption takes back. Absent if the user says how strong the attack is. */
  wound?: number;
  effort?: Effort;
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
  /** The chain with which they resisted. */
  chain?: Persuasion;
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

function recipientOf({ who, actorData, derived }: PreparedActor): Recipient {
  const conditions = Object.entries(actorData.system.conditions);
  return {
    ...who,
    tracks: derived.tracks,
    attributes: each(ATTRIBUTES, (key) => total(derived.stats[key])),
    deaths: conditions.filter(([, { kind }]) => kind === "dead").map(([key]) => key),
    down: !canAct(derived) || undefined,
  };
}

/** Our ruling: whoever is awake resists the lowering of a stat with a spiritual chain. */
function chainOf(prepared: PreparedActor, user: PreparedActor, item: PlainDocument<Ability>): Recipient["chain"] {
  const { kind, pickStat, reversible } = item.system.use;
  if (kind !== "bestow" || !pickStat || !reversible || !canAct(prepared.derived)) return undefined;
  const { dexterity, skill, resistance } = defenderOf(prepared, "si", abilitySubjects(item.system));
  const own = prepared.who.uuid === user.who.uuid ? chainRatings(prepared, item) : { dexterity, skill };
  return { sd: own.dexterity, ss: own.skill, sp: prepared.derived.stats.sp, si: resistance };
}

function upheldKey({ actorData }: PreparedActor, { id }: PlainDocument<Ability>): string {
  return `${actorData.id}-${id}`;
}

/** The user without what the ability has given them, so that it never feeds on itself or on another's like it. */
export function unaided(prepared: PreparedActor, item: PlainDocument<Ability>): PreparedActor {
  const key = upheldKey(prepared, item);
  const { actorData, derived } = prepared;
  const { kind } = item.system.use;
  const gifts = Object.entries(actorData.system.conditions)
    .filter(([id, { name }]) => id === key || (kind === "bestow" && name === titleOf(item)))
    .map(([id]) => `${id}-`);
  if (gifts.length === 0) return prepared;
  const stats = each(STATS, (stat) => {
    const { base, modifiers } = derived.stats[stat];
    return {
      base,
      modifiers: modifiers.filter(({ id, value }) => value < 0 || !gifts.some((gift) => id.startsWith(gift))),
    };
  });
  return { ...prepared, derived: { ...derived, stats } };
}

/** An absorption needs something to answer: an attack if it meets one with its power, and else a wound. */
function woundAnswered({ name, system: { use } }: PlainDocument<Ability>, blow?: LastBlow): number | undefined {
  if (use.kind !== "absorb") return undefined;
  if (use.upToPower ? blow : blow?.damage) return use.upToPower ? undefined : blow?.damage;
  throw new Refusal(`XRPG.Ability.Refused.${use.upToPower ? "noAttack" : "noWound"}`, { name });
}

function recipientsOf(
  user: PreparedActor,
  { name, system: { use } }: PlainDocument<Ability>,
  targets: PreparedActor[],
): PreparedActor[] {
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
  user: PreparedActor,
  item: PlainDocument<Ability>,
  targets: PreparedActor[],
  now: number,
  bearers: (key: string) => string[] = () => [],
  lastBlow?: LastBlow,
): UseFacts {
  const { system } = item;
  const key = upheldKey(user, item);
  const prepared = unaided(user, item);
  // What merely happens to its owner, such as an exposure, needs nobody awake.
  if (system.use.kind !== "harm") refuseUnusable(prepared, item);
  const own = system.ownRating || system.attribute === "none";
  const taking = (one: PreparedActor): Recipient => ({ ...recipientOf(one), chain: chainOf(one, prepared, item) });
  const facts = {
    actor: taking(prepared),
    ability: { name: titleOf(item), img: item.img, moment: momentOf(item.system) },
    use: { ...system.use, transference: system.use.transference || isMade(system, "transference") },
    difficulties: system.difficulties,
    skill: featRating(prepared, item),
    power: chainRatings(prepared, item).power,
    labels: {
      skill: own ? "strength" : system.attribute,
      power: system.strength === "rank" ? "strength" : GRID[system.strength].power,
    },
    targets: recipientsOf(prepared, item, targets).map(taking),
    now,
    upheld: { key, on: bearers(key) },
    wound: woundAnswered(item, lastBlow),
    effort: effortOf(system, prepared.derived),
  };
  refuseUnfit(facts);
  return facts;
}
