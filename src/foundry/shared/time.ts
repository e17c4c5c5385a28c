import { group, number, tidy } from "../../rules/core/index.ts";
import { defineIntent } from "./intents/socket.ts";
import type { Feature } from "./ruleset.ts";
import { defineSetting } from "./settings.ts";
import { attempt } from "./text.ts";
import { lags, reach, type Lags } from "./time-log.ts";

/** Foundry's world time is whole seconds; fights leave a part of one. */
const fraction = defineSetting("timeFraction", number(0), { hidden: true });

/** The exact world time, in seconds, or an actor's own, which is earlier while another fight is ahead of theirs. */
export function now(actor?: { uuid: string }): number {
  return tidy(game.time.worldTime + fraction.get() - ((actor && lags().get(actor.uuid)) ?? 0));
}

/** The lags of these fights' combatants and actors. Whoever is in no fight has none. */
function lagsIn(combats: Combat.Implementation[] = game.combats.filter(({ started }) => started)): Lags {
  const had = lags();
  const members = combats.flatMap(({ combatants }) => combatants.contents.flatMap((one) => [one, one.actor ?? one]));
  return new Map(members.map(({ uuid }) => [uuid, had.get(uuid) ?? 0]));
}

/**
 * Moves world time either way, with all that follows from it. Call it only while carrying out a request.
 * A fight's seconds pass for its own fighters and not for another's; the world keeps up with the fight that is ahead.
 */
export async function passTime(seconds: number, combat?: Combat.Implementation): Promise<void> {
  const [before, wanted] = [now(), lagsIn()];
  let step = seconds;
  if (combat?.combatants.size) {
    const own = lagsIn([combat]);
    for (const uuid of own.keys()) wanted.delete(uuid);
    const lag = Math.min(...own.values());
    if (seconds > 0) step = Math.max(0, tidy(seconds - lag));
    else step = lag ? 0 : Math.max(seconds, -Math.min(...wanted.values()));
    for (const [uuid, behind] of wanted) wanted.set(uuid, tidy(behind + step));
    for (const [uuid, behind] of own) wanted.set(uuid, tidy(behind + step - seconds));
  }
  const exact = tidy(fraction.get() + step);
  const whole = Math.floor(exact);
  if (whole !== step) await fraction.set(tidy(exact - whole));
  if (whole) await game.time.advance(whole);
  await reach(tidy(before + step), before, wanted);
}

const requestCatchUp = defineIntent("catchUp", group({ before: number(0) }), async ({ before }, { sender }) => {
  if (sender.isGM) await reach(now(), before, lagsIn());
});

function catchUp(seconds: number): void {
  if (game.user.isActiveGM) void attempt(() => requestCatchUp({ before: now() - seconds }));
}

/** Follows world time whoever moves it: a macro, a calendar module or a window of ours. */
export const worldTime: Feature = {
  api: { now },
  ready() {
    Hooks.on("updateWorldTime", (_, seconds) => catchUp(seconds));
    for (const hook of ["deleteCombat", "deleteCombatant"] as const)
      Hooks.on(hook, () => void (lags().size && catchUp(0)));
  },
};
