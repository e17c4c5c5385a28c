import { poolRange, runSteps, type Dice } from "../../core/index.ts";
import { LIMITS, memoizeWhole } from "../../core/simulation/index.ts";
import { aimedAt, UNARMED, type AttackFacts } from "../attack.ts";
import { withinLimits } from "../clock.ts";
import { blowSetups, firingSeconds, loadSeconds, severalDefences, unstruck, type Blow } from "../combat/index.ts";
import { EXCHANGE_STEPS, type Exchange, type Side } from "../exchange.ts";
import type { FeatStyle } from "../feat/style.ts";
import type { Figure } from "../fighter.ts";
import { exchangeOdds } from "../odds.ts";
import { canLoad, type AttackMode } from "./attack-modes.ts";

/** One attack as its card would set it up. */
export interface PreparedBlow {
  mode: AttackMode;
  facts: AttackFacts;
  /** The card's blow before any dice. */
  unstruck: Blow;
  /** Read it through `exchangeAmid`. */
  exchange: Exchange;
  /** What the target defends with, if it has no other defence under way. */
  defence: number;
  canLoad: boolean;
  /** How many others must be keeping the target busy before any dice could harm it. It may be more than a side holds. */
  alliesNeeded: number;
}

/** More limit breaks in a row than this are as good as impossible. */
const LUCKIEST_RUN = 8;

/** Every die falls the attacker's way. */
const LUCKIEST: Dice = {
  roll(thrown, id) {
    const { min, max } = poolRange(thrown);
    return id.startsWith("actor.") && !id.endsWith("blind") && !id.endsWith(`again${LUCKIEST_RUN}`) ? max : min;
  },
};

function restyled(exchange: Exchange, restyle: (style: FeatStyle) => FeatStyle): Exchange {
  if (!exchange.attacker.style && !exchange.defender.style) return exchange;
  const sideOf = (side: Side): Side => ({ ...side, style: side.style && restyle(side.style) });
  return { ...exchange, attacker: sideOf(exchange.attacker), defender: sideOf(exchange.defender) };
}

const penaltyAmid = memoizeWhole(severalDefences);

/** X-DEFEND: the exchange when the target has other defences under way. A copy for each blow would be too slow. */
export function exchangeAmid(
  { exchange, defence }: Pick<PreparedBlow, "exchange" | "defence">,
  underWay: number,
): Exchange {
  exchange.defender.skill = defence + penaltyAmid(underWay);
  return exchange;
}

function alliesNeeded(exchange: Exchange): number {
  const trial = {
    exchange: restyled(exchange, (style) => ({ ...style, dumbLuck: 0 })),
    defence: exchange.defender.skill,
  };
  let allies = 0;
  while (allies < LIMITS.fighters && runSteps(EXCHANGE_STEPS, exchangeAmid(trial, allies), LUCKIEST) <= 0) {
    allies = Math.max(1, 2 * allies);
  }
  return allies;
}

/** `metres` is null at close quarters. */
export function prepareBlow(
  mode: AttackMode,
  metres: number | null,
  own: Figure,
  other: Figure,
): PreparedBlow | undefined {
  const unaimed = mode.factsOf(own);
  if (!unaimed) return undefined;
  const facts = aimedAt(unaimed, [other]);
  const [setup] = blowSetups(facts, { ...mode.choices, distance: metres ?? 1 });
  if (!setup) throw new Error("A blow needs a target.");
  return {
    mode,
    facts,
    unstruck: unstruck(setup),
    exchange: setup.exchange,
    defence: setup.exchange.defender.skill,
    canLoad: canLoad(mode, own),
    alliesNeeded: setup.isOutOfRange ? LIMITS.fighters : alliesNeeded(setup.exchange),
  };
}

/** The share of the target's health that it takes in a second, by the exact odds without open-ended rolls. */
function worthOf(blow?: PreparedBlow): number {
  if (!blow || blow.alliesNeeded > 0) return 0;
  const { mode, facts } = blow;
  const exchange = exchangeAmid(blow, 0);
  const closed = restyled(exchange, ({ method, randomness, faceStep }) => ({ method, randomness, faceStep }));
  const health = Math.max(1, facts.targets[0]?.health ?? 0);
  const wounds = exchangeOdds(closed).damage.map((damage) => Math.min(damage, health));
  const initiative = Math.max(exchange.attacker.dexterity, exchange.defender.dexterity) - 1;
  const { capacity = null, loadMoment = null } = mode.weapon?.system ?? {};
  const loading = capacity === null ? 0 : loadSeconds(loadMoment, initiative) / capacity;
  return wounds.mean() / health / withinLimits(firingSeconds(facts, mode.choices, initiative) + loading);
}

/** The modes that can be used from this far, by their worth against one target. */
export function bestFirst(
  modes: readonly AttackMode[],
  metres: number | null,
  own: Figure,
  other: Figure,
): AttackMode[] {
  const usable = modes.filter(({ isShot }) => isShot || metres === null);
  // Fists can be quicker than a weapon, but they hurt their owner too (X-BACK), so they come after any that works.
  const isFist = ({ weapon }: AttackMode): number => Number(weapon?.system === UNARMED);
  const hasChoice = usable.filter((mode) => !isFist(mode)).length > 1;
  return usable
    .map((mode) => ({ mode, worth: hasChoice ? worthOf(prepareBlow(mode, metres, own, other)) : 0 }))
    .sort((a, b) => isFist(a.mode) - isFist(b.mode) || b.worth - a.worth)
    .map(({ mode }) => mode);
}
