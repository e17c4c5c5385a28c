import { tidy } from "../../../rules/core/index.ts";
import { applyToDraft, timeline } from "../history/drafting.ts";
import { TIME } from "../history/states.ts";
import { now, passTime } from "../history/time.ts";
import { activeRuleset } from "../rulesets/active-ruleset.ts";
import { fightOf, runningFights, slotKey, stateOf, turnOrder } from "./fight.ts";
import type { FightState } from "./models.ts";
import { seenFight } from "./seen-fight.ts";
import type { ClockOrder } from "./turn-order.ts";

export function setFight(combat: Combat.Implementation, next: Partial<FightState>): void {
  for (const [path, value] of Object.entries(next)) timeline().set(combat.uuid, path, value);
}

/** Runs a fight's clock on, and its fighters' time with it. A clock goes back only when a step is undone. */
export function runClockTo(combat: Combat.Implementation, clock: number): void {
  const seconds = tidy(clock - stateOf(combat).clock);
  if (seconds <= 0) return;
  setFight(combat, { clock });
  passTime(seconds, combat);
}

/**
 * Runs the clock to the lowest time total. One who wakes or joins behind the clock catches up with it. The time that
 * passes may fell whoever was next, so this repeats until nobody falls.
 */
function followTotals(combat: Combat.Implementation, order: ClockOrder): void {
  for (;;) {
    const { clock, fighters } = fightOf(combat);
    const able = fighters.filter((one) => one.able);
    const late = able.filter((one) => tidy(order.total(one) - clock) < 0);
    const [first] = able;
    applyToDraft(late.map((one) => ({ target: one.uuid, path: "time", delta: tidy(clock - order.total(one)) })));
    if (late.length) continue;
    if (!first || tidy(order.total(first) - clock) === 0) return setFight(combat, { slot: slotKey(first) });
    runClockTo(combat, order.total(first));
  }
}

/** How far a fight's clock, as the players see it, is ahead of the world's time. */
function leadOf(combat: Combat.Implementation): number {
  const fight = fightOf(combat);
  return tidy(now(combat) - now() + seenFight(fight, null).clock - fight.clock);
}

/** Keeps each fight's clock right, and points Foundry's own turn at whoever has ours. */
export function settleClocks(): void {
  const order = turnOrder();
  for (const combat of runningFights()) {
    if ("total" in order) followTotals(combat, order);
    const [id] = stateOf(combat).slot.split(".");
    const index = fightOf(combat).fighters.findIndex((fighter) => fighter.id === id);
    setFight(combat, { turn: index < 0 ? null : index, ruleset: activeRuleset().id });
  }
  const lurking = runningFights().filter(({ combatants }) => combatants.some(({ hidden }) => hidden));
  timeline().set(TIME, "lead", Math.max(0, ...lurking.map(leadOf)) || undefined);
}
