import { slotKey, slotsOf, stateOf, turnOrder } from "./fight.ts";
import type { FightState } from "./models.ts";
import type { Fight, Slot } from "./turn-order.ts";

/** The turns of the present round that have ended, in order. */
export function playedTurns({ played, round }: FightState): string[] {
  return Object.entries(played)
    .filter(([, turn]) => turn.round === round)
    .sort(([, a], [, b]) => a.place - b.place)
    .map(([key]) => key.replace("-", "."));
}

/** The first turn after the last one played that its fighter can take. Nobody plays a turn twice in a round. */
export function nextSlot(fight: Fight, isWanted: (slot: Slot) => boolean = () => true): Slot | undefined {
  const state = stateOf(fight.combat);
  const played = fight.round === state.round ? [...playedTurns(state), state.slot] : [];
  const slots = slotsOf(fight);
  const places = new Map(slots.map((one, index) => [slotKey(one), index]));
  const last = places.get(played.findLast((key) => places.has(key)) ?? "") ?? -1;
  const [done, able] = [new Set(played), new Set(fight.fighters.flatMap((one) => (one.able ? one.id : [])))];
  return slots.find((one, index) => index > last && able.has(one.id) && !done.has(slotKey(one)) && isWanted(one));
}

/** Names one turn of a whole fight. */
export function turnKey({ round, slot }: Pick<Fight, "round" | "slot">): string {
  return `${round}.${slotKey(slot)}`;
}

/**
 * The fight as a user sees it, or with `null` as the players at large do: during a hidden fighter's turn, it has gone
 * on to the next turn that they can see.
 */
export function seenFight(fight: Fight, user: User.Implementation | null = game.user): Fight {
  const { combat, fighters, slot } = fight;
  const isSeen = ({ id }: Slot): boolean => {
    const combatant = combat.combatants.get(id);
    return !combatant?.hidden || (user !== null && combatant.testUserPermission(user, "OWNER"));
  };
  if (!slot || isSeen(slot)) return fight;
  const order = turnOrder();
  if ("total" in order) {
    const next = fighters.find((one) => one.able && isSeen(one));
    return { ...fight, slot: next && { id: next.id }, clock: next ? order.total(next) : fight.clock };
  }
  const { ended } = stateOf(combat);
  for (const round of [fight.round, fight.round + 1]) {
    const next = nextSlot({ ...fight, round }, (one) => isSeen(one) && !ended.includes(turnKey({ round, slot: one })));
    if (next) return { ...fight, round, slot: next, clock: (round - 1) * order.roundSeconds + (next.at ?? 0) };
  }
  return { ...fight, slot: undefined };
}

/** The same for rules that count what is done in a round: a turn of the next round is not open yet. */
export function seenInRound(fight: Fight, user?: User.Implementation): Fight {
  const seen = seenFight(fight, user);
  return seen.round === fight.round ? seen : fight;
}

/** A token that the GM hides or shows takes its rows in the tracker with it, which Foundry does only as it joins. */
export async function hideRowsWith(token: TokenDocument.Implementation): Promise<void> {
  for (const combat of game.combats) {
    const rows = combat.combatants.filter((combatant) => combatant.token === token);
    const updates = rows.map(({ id }) => ({ _id: id, hidden: token.hidden }));
    if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates);
  }
}
