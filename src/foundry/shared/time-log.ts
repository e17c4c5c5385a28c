import { group, inverse, list, number, optionalNumber, text, tidy, type Change } from "../../rules/core/index.ts";
import { landChanges, placeOf } from "./changes.ts";
import { rulesetOf } from "./ruleset.ts";
import { defineSetting } from "./settings.ts";

/** How many stretches of time in which something happened can be taken back. */
const STRETCHES_KEPT = 200;

const timeLog = defineSetting(
  "timeLog",
  group({
    /** The time up to which everything has landed. */
    at: optionalNumber(),
    /** Those who are short of that time, because their fight is and another has run ahead. */
    behind: list(group({ uuid: text(), seconds: number(0) })),
    /** Counts writes. It names the receipts of the next one. */
    revision: number(0),
    /** `landed` is a list of changes as JSON. */
    stretches: list(group({ from: number(0), to: number(0), landed: text("[]") })),
  }),
);

/** Seconds behind world time, by the UUID of an actor or a combatant. */
export type Lags = Map<string, number>;

export function lags(): Lags {
  return new Map(timeLog.get().behind.map(({ uuid, seconds }) => [uuid, seconds]));
}

function listed(behind: Lags): { uuid: string; seconds: number }[] {
  return [...behind].flatMap(([uuid, seconds]) => (seconds > 0 ? { uuid, seconds } : []));
}

function timeOf(uuid: string, worldTime: number, behind: Lags): number {
  return tidy(worldTime - (behind.get(uuid) ?? 0));
}

/** The world's actors, and those of unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const actors: unknown[] = [...game.actors.contents, ...tokens.map((token) => !token.actorLink && token.actor)];
  return actors.filter((actor) => actor instanceof Actor.implementation);
}

/** Lands changes that belong to a stretch of time, so that turning time back to before its end reverses them. */
export async function landInTime(changes: Change[], at: number, since = at, wanted = lags()): Promise<void> {
  const [{ revision, stretches }, had] = [timeLog.get(), lags()];
  const spans = new Map<string, { from: number; to: number; changes: Change[] }>();
  for (const change of await landChanges(changes, `time-${revision}`)) {
    const [from, to] = [timeOf(change.target, since, had), timeOf(change.target, at, wanted)];
    const span = spans.get(`${from} ${to}`) ?? { from, to, changes: [] };
    spans.set(`${from} ${to}`, span);
    span.changes.push(change);
  }
  for (const { from, to, changes: own } of spans.values()) stretches.push({ from, to, landed: JSON.stringify(own) });
  await timeLog.set({
    at,
    behind: listed(wanted),
    revision: revision + 1,
    stretches: stretches.slice(-STRETCHES_KEPT),
  });
}

/** The stretches without some of their changes. */
function without(isGone: (change: Change, span: { from: number; to: number }) => boolean): Log["stretches"] {
  return timeLog.get().stretches.flatMap((stretch) => {
    const changes: Change[] = JSON.parse(stretch.landed);
    const kept = changes.filter((change) => !isGone(change, stretch));
    return kept.length ? { ...stretch, landed: JSON.stringify(kept) } : [];
  });
}
type Log = ReturnType<typeof timeLog.get>;

/** Reverses what has happened to each since their goal. A stretch that is cut short is reversed whole. */
async function turnBack(at: number, goal: (uuid: string) => number, behind: Lags): Promise<void> {
  const { revision } = timeLog.get();
  const undone: Change[] = [];
  const stretches = without((change, { from, to }) => {
    const { target } = change;
    if (to <= goal(target)) return false;
    undone.push(change);
    behind.set(target, Math.max(behind.get(target) ?? 0, tidy(at - from)));
    return true;
  });
  const { takeBack } = await import("./cards/used-up.ts");
  await takeBack(undone, () => landChanges(inverse(undone), `time-${revision}`));
  await timeLog.set({ at, behind: listed(behind), revision: revision + 1, stretches });
}

/** Brings every actor to a world time, less their `wanted` lag. `before` is where a world with no log stood. */
export async function reach(to: number, before: number, wanted: Lags): Promise<void> {
  let at = timeLog.get().at ?? before;
  let had = lags();
  const goal = (uuid: string): number => timeOf(uuid, to, wanted);
  const apart = [...had.keys(), ...wanted.keys()];
  if (to < at || apart.some((uuid) => goal(uuid) < timeOf(uuid, at, had))) {
    const back = Math.min(at, to);
    const lagOf = (uuid: string): number => tidy(back - Math.min(goal(uuid), timeOf(uuid, at, had)));
    await turnBack(back, goal, new Map(apart.map((uuid) => [uuid, lagOf(uuid)])));
    [at, had] = [back, lags()];
  }
  if (to === at && !had.size) return;
  const changes = everyActor().flatMap((actor) => {
    const [from, until] = [timeOf(actor.uuid, at, had), goal(actor.uuid)];
    const features = (until > from && rulesetOf(actor.type)?.features) || [];
    return features.flatMap((feature) => feature.elapse?.(actor, from, until) ?? []);
  });
  await landInTime(changes, to, at, wanted);
}

/** Entries that are being undone must not come back when the time in which they ran out is turned back. */
export async function forgetExpiries(undone: readonly Change[]): Promise<void> {
  const added = new Set(undone.filter((change) => "add" in change).map(placeOf));
  if (!added.size || !game.user.isGM) return;
  const log = timeLog.get();
  const stretches = without((change) => added.has(placeOf(change)));
  if (JSON.stringify(stretches) !== JSON.stringify(log.stretches)) await timeLog.set({ ...log, stretches });
}
