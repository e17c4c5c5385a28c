import { ratingLookup, type Action, type Adjustable, type Change, type PlainDocument } from "../../core/index.ts";
import { targetKey } from "../attack.ts";
import type { Ability, UseKind } from "../data/index.ts";
import type { DerivedData } from "../derived-data.ts";
import type { FeatFacts } from "../feat/rule.ts";
import type { PreparedActor } from "../fighter.ts";
import { woundChanges } from "../wounds.ts";
import { effortOf, type Effort } from "./effort.ts";
import { isMade } from "./modifiers.ts";
import { titleOf } from "./passive.ts";
import { isChain, momentOf } from "./power-attack.ts";
import { featRating } from "./ratings.ts";
import { bestow, fuse, harm, rejoin } from "./use-effects.ts";
import { useChoices, type Result, type UseChoices, type UseContext, type UseFacts } from "./use-facts.ts";
import { absorb, heal, readFeat, revive } from "./use-tests.ts";

interface Procedure {
  /** The ratings that it reads, which a user may adjust. */
  reads: ("skill" | "power")[];
  run(context: UseContext): Result[];
}

const PROCEDURES: Partial<Record<UseKind, Procedure>> = {
  feat: { reads: ["skill"], run: readFeat },
  heal: { reads: ["skill", "power"], run: heal },
  revive: { reads: ["skill"], run: revive },
  absorb: { reads: ["skill", "power"], run: absorb },
  harm: { reads: ["power"], run: harm },
  bestow: { reads: ["power"], run: bestow },
  fuse: { reads: [], run: fuse },
  rejoin: { reads: [], run: rejoin },
};

/** Which action carries out the ability, if it can be used at all. */
export function actionOf(ability: Ability): "feat" | "attack" | "use" | null {
  const { kind, readings, mishaps } = ability.use;
  if (isChain(ability)) return "attack";
  if (kind === "none") return ability.attribute === "none" ? null : "feat";
  return kind === "feat" && readings.length + mishaps.length === 0 ? "feat" : "use";
}

/** X-SKILL */
export function abilityFeatFacts(
  prepared: PreparedActor,
  item: PlainDocument<Ability>,
  unskilled = false,
): FeatFacts & { effort?: Effort } {
  const { attribute, difficulties, ownRating } = item.system;
  const rating = featRating(prepared, item, unskilled);
  return {
    actor: { ...prepared.who, attribute: attribute === "none" ? "ps" : attribute, rating },
    ability: {
      name: titleOf(item),
      img: item.img,
      difficulties,
      moment: momentOf(item.system),
      ownRating: ownRating || attribute === "none",
    },
    effort: effortOf(item.system, prepared.derived),
  };
}

/** X-MAGIC: whether an SP feat against the unlikeliness of the effect must succeed first. */
export function needsFaith(ability: Ability): boolean {
  return ability.use.faith || isMade(ability, "faith");
}
export const FAITH_DIFFICULTIES = { modest: 3, striking: 6, miraculous: 9 };

function ratingsOf(facts: UseFacts, parts: readonly ("skill" | "power")[]): Adjustable[] {
  return parts.map((id) => ({ id, who: "actor", label: `XRPG.Stat.${facts.labels[id]}`, rating: facts[id] }));
}

export const abilityUse: Action<UseFacts, UseChoices, Result[]> = {
  choices: useChoices,
  participants: ({ actor, targets }) => ({
    actor,
    ...Object.fromEntries(targets.map((target, index) => [targetKey(index), target])),
  }),
  ratings(facts) {
    const { kind, offers } = facts.use;
    return kind === "bestow" && offers.length > 0 ? [] : ratingsOf(facts, PROCEDURES[kind]?.reads ?? []);
  },
  resolve(facts, choices, dice) {
    const ratingOf = ratingLookup(ratingsOf(facts, ["skill", "power"]), choices);
    const context = { facts, choices, dice, skill: ratingOf("skill"), power: ratingOf("power") };
    return PROCEDURES[facts.use.kind]?.run(context) ?? [];
  },
  headline: (results) => results.reduce((sum, { amount }) => sum + amount, 0),
};

/** What applying the card does, with wounds worked out against health as it is now. */
export function useEffects(results: Result[], cause: string, derivedDataAt: (uuid: string) => DerivedData): Change[] {
  return results.flatMap(({ changes, harms }) => [
    ...changes,
    ...harms.flatMap((one) => woundChanges({ ...one, cause }, derivedDataAt(one.target).tracks[one.track])),
  ]);
}
