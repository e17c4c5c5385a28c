import { tidy } from "../../../rules/core/index.ts";
import { requireSaved } from "../documents/write.ts";
import { landInTime } from "../time-log.ts";
import { now, passTime } from "../time.ts";
import { fightOf, slotKey, stateOf } from "./fight.ts";
import type { FightModel } from "./models.ts";
import type { ClockOrder, Fight } from "./turn-order.ts";

type State = Partial<Pick<FightModel, "clock" | "slot" | "ready" | "fallen" | "ended" | "steps" | "revision">>;

/** Writes what differs, and points Foundry's own turn at whoever has ours. */
export async function writeFight(combat: Combat.Implementation, next: State, round = combat.round): Promise<void> {
  const state = stateOf(combat);
  const [id] = (next.slot ?? state.slot).split(".");
  const index = combat.turns.findIndex((combatant) => combatant.id === id);
  const turn = round && index >= 0 ? index : null;
  const differing = Object.entries(next).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(state.read(key)),
  );
  if (!differing.length && turn === combat.turn && round === combat.round) return;
  requireSaved((await combat.update({ round, turn, system: Object.fromEntries(differing) })) ?? !differing.length);
}

/** Sets the fight's clock, and its fighters' time follows it either way. */
export async function moveClock(combat: Combat.Implementation, clock: number): Promise<void> {
  const seconds = tidy(clock - stateOf(combat).clock);
  if (!seconds) return;
  await writeFight(combat, { clock });
  await passTime(seconds, combat);
}

function spentIn({ fighters }: Fight): number {
  return tidy(fighters.reduce((sum, { system }) => sum + system.time, 0));
}

/** Those whom the clock waits for. One who is up again before any more time has passed or been spent has missed nothing. */
function readyIn(fight: Fight): Set<string> {
  const { ready, fallen } = stateOf(fight.combat);
  const [falls, spent] = [new Map(fallen.map((fall) => [fall.id, fall])), spentIn(fight)];
  const spared = fight.fighters.filter((one) => {
    const fall = one.able && falls.get(one.id);
    return fall && now(one) <= fall.at && spent <= fall.spent;
  });
  return new Set([...ready, ...spared.map(({ id }) => id)]);
}

function fallenIn(fight: Fight): State["fallen"] {
  const { ready, fallen } = stateOf(fight.combat);
  const down = new Map(fight.fighters.flatMap((one) => (one.able ? [] : [[one.id, one] as const])));
  const spent = spentIn(fight);
  const fresh = ready.flatMap((id) => (down.has(id) ? { id, at: now(down.get(id)), spent } : []));
  return [...fallen.filter(({ id }) => down.has(id)), ...fresh];
}

/**
 * Runs the clock to the lowest time total. It goes back only when time is given back: one who wakes or joins
 * catches up with it. The time that passes may fell whoever was next, so this repeats until nobody falls.
 */
export async function followTotals(combat: Combat.Implementation, order: ClockOrder): Promise<void> {
  for (let tries = combat.combatants.size; tries >= 0; tries--) {
    const before = fightOf(combat);
    const { clock, fighters } = before;
    const ready = readyIn(before);
    const times = fighters
      .filter(({ able }) => able)
      .map((one) => (ready.has(one.id) ? order.total(one) : Math.max(clock, order.total(one))));
    const time = times.length ? Math.min(...times) : clock;
    // Going back also takes back their catching up, so those who were given time may lead the clock further back.
    const repaid = new Set(fighters.flatMap((one) => (ready.has(one.id) && order.total(one) < clock ? one.id : [])));
    await moveClock(combat, time);
    const behind = fightOf(combat).fighters.filter((one) => one.able && !repaid.has(one.id) && order.total(one) < time);
    const catchUp = behind.map((one) => ({ target: one.uuid, path: "time", delta: tidy(time - order.total(one)) }));
    if (catchUp.length) await landInTime(catchUp, now());
    const after = fightOf(combat);
    const able = after.fighters.filter((one) => one.able);
    const [first] = able;
    await writeFight(combat, { slot: slotKey(first), ready: able.map(({ id }) => id).sort(), fallen: fallenIn(after) });
    if (!first || tidy(order.total(first) - time) === 0) return;
  }
}
