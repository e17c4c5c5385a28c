// Foundry has no transactions, so a request is noted before its first write. If its tab dies, another finishes it.
import { each, text, valueAt, type Change } from "../../../rules/core/index.ts";
import type { Writable } from "../documents/write.ts";
import { worldDocument } from "../participants.ts";
import { defineSetting, type Setting } from "../settings.ts";
import { SYSTEM_ID } from "../system.ts";

/** A request, with the changes that it has begun to make under each receipt. */
export interface Job {
  name: string;
  payload: unknown;
  user: string;
  id: string;
  plans?: Record<string, readonly Change[]>;
}

/** Holds a job as JSON, or nothing. */
export type Note = Setting<string>;

/** How long a tab that may still be alive is given for its next write. */
export const PATIENCE_MS = 1500;

export function patience(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
}

export const gmNote: Note = defineSetting("underWay", text(), { hidden: true });

function flagOf(user: Pick<Writable, "update">, key: string): Note {
  const path = `flags.${SYSTEM_ID}.${key}`;
  return { get: () => String(valueAt(user, path) ?? ""), set: (value) => user.update({ [path]: value }) };
}

/** A player cannot write to a world setting, but can to their own user. */
export function playerNote(user: User.Stored): Note {
  return flagOf(user, "underWay");
}

/** A player can note anything, so the job counts as theirs and reaches only what they own. */
export function jobNotedBy(user: User.Stored): Job {
  const { plans = {}, ...job }: Job = JSON.parse(playerNote(user).get());
  const isOwn = ({ target }: Change): unknown =>
    (worldDocument(target) as Writable | null)?.testUserPermission(user, "OWNER");
  return { ...job, user: user.id, plans: each(Object.keys(plans), (receipt) => plans[receipt]?.filter(isOwn) ?? []) };
}

/**
 * Waits until a player's note is gone, or has stood still and is this tab's to finish, which it answers with true.
 * Of the tabs that want it, the last to write gets it.
 */
export async function takeOverFrom(user: User.Stored): Promise<boolean> {
  const [note, claim] = [playerNote(user), flagOf(user, "finisher")];
  for (let seen = note.get(); seen; seen = note.get()) {
    const mark = foundry.utils.randomID();
    await claim.set(mark);
    await patience();
    if (note.get() !== seen) continue;
    if (claim.get() === mark) return true;
    // Claiming again at once would take it from the winner before it could begin.
    await patience();
  }
  return false;
}

/** Whether another player's unfinished job changes any of these. Later changes could push out its receipts. */
export function isHeldByOthers(changes: readonly Change[]): boolean {
  const notes = game.users.contents.map((user) => (user.isSelf ? "" : playerNote(user).get())).join();
  return changes.some(({ target }) => notes.includes(`"${target}"`));
}
