import type { Data } from "../../common/plain.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { release } from "../core/strict.ts";
import { ActiveEffect } from "./active-effect.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export function turnStateOf({ round, turn, combatant }: Combat): TurnState {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

export async function move<T extends Combat>(
  combat: T,
  round: number,
  turn: number | null,
  direction: number,
): Promise<T> {
  const seconds = (round - combat.round) * CONFIG.time.roundTime;
  const [changes, options] = [
    { round, turn },
    { direction, worldTime: { delta: seconds } },
  ];
  Hooks.callAll(round === combat.round ? "combatTurn" : "combatRound", combat, changes, options);
  await combat.update(changes, options);
  if (seconds && game.user.isGM) await game.time.advance(seconds);
  return combat;
}

/** Tells the effects that may expire, and the regions in which these combatants stand. */
async function spread(combat: Combat, event: string, context: Data, combatants: Combatant[]): Promise<void> {
  if (release.generation === 14) await ActiveEffect.registry.refresh(event, { ...context, combat });
  const name = `token${event.charAt(0).toUpperCase()}${event.slice(1)}`;
  for (const combatant of combatants) {
    const { token } = combatant;
    for (const region of token?.regions ?? [])
      await region._triggerEvent(name, { ...context, token, combatant, combat });
  }
}

/** Events come only as the turn moves down the list or the round goes up, and for each turn that is skipped too. */
export async function runTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const { turns } = combat;
  const placeOf = ({ round, turn }: TurnState): number => round * turns.length + (turn ?? -1);
  const [first, last] = [from.round ? placeOf(from) : turns.length - 1, placeOf(to)];
  for (let place = first; place < last; place++) {
    const [ending, starting] = [place, place + 1].map((at) => ({
      round: Math.floor(at / turns.length),
      turn: at % turns.length,
      skipped: at !== first && at !== last,
    }));
    const [ended, started] = [turns[ending?.turn ?? -1], turns[starting?.turn ?? -1]];
    if (!ending || !starting || !ended || !started) return;
    if (ending.round) {
      await combat._onEndTurn(ended, ending);
      await spread(combat, "turnEnd", ending, [ended]);
    }
    if (ending.round && !starting.turn) {
      await combat._onEndRound({ round: ending.round, skipped: false });
      await spread(combat, "roundEnd", { round: ending.round, skipped: false }, turns);
    }
    if (!starting.turn) {
      await combat._onStartRound({ round: starting.round, skipped: false });
      await spread(combat, "roundStart", { round: starting.round, skipped: false }, turns);
    }
    await combat._onStartTurn(started, starting);
    await combat._clearMovementHistoryOnStartTurn(started, starting);
    await spread(combat, "turnStart", starting, [started]);
  }
}
