import { conform, Refusal, type Change, type Data, type GroupShape } from "../../../rules/core/index.ts";
import { serial } from "../serial.ts";
import { attempt } from "../text.ts";
import { gmNote, isHeldByOthers, jobNotedBy, playerNote, takeOverFrom, type Job, type Note } from "./notes.ts";

/** Who asks, as the server names them, and an id that stays the same when they ask again. */
export interface Request {
  sender: User.Stored;
  id: string;
}

type Handler = (payload: unknown, request: Request) => Promise<void>;

const handlers = new Map<string, Handler>();
const inTurn = serial();
const recent = new Map<string, Promise<void>>();
const RECENT_KEPT = 500;

let current: { job: Job; note: Note } | undefined;

export function handle<S extends GroupShape>(
  name: string,
  shape: S,
  run: (payload: Data<S>, request: Request) => Promise<void>,
): void {
  handlers.set(name, (payload, request) => run(conform(shape, payload), request));
}

/** What an earlier try meant to land under a receipt. Worked out afresh, it would count what has landed since. */
export function plannedFor(receipt: string): readonly Change[] | undefined {
  return current?.job.plans?.[receipt];
}

/** Notes the present request, so that it is finished even if this tab dies. Call it before a first write of several. */
export async function noteJob(plans?: Job["plans"]): Promise<void> {
  if (!current || (current.job.plans && !plans)) return;
  current.job.plans = { ...current.job.plans, ...plans };
  await current.note.set(JSON.stringify(current.job));
}

export async function notePlan(receipt: string, changes: readonly Change[]): Promise<void> {
  if (plannedFor(receipt)) return;
  if (!game.user.isGM && isHeldByOthers(changes)) throw new Refusal("XRPG.Request.noGM");
  await noteJob({ [receipt]: changes });
}

async function run(read: () => Job, note: Note): Promise<void> {
  let job: Job | undefined;
  try {
    job = read();
    const [handler, sender] = [handlers.get(job.name), game.users.get(job.user)];
    if (!handler || !sender) throw new Refusal("XRPG.Request.unknown");
    current = { job, note };
    await handler(job.payload, { sender, id: job.id });
  } finally {
    current = undefined;
    // A note that cannot be read goes too, or it would stop every request.
    if (!job || job.plans) await note.set("");
  }
}

/** Those whose jobs this tab may finish. */
function playersWithJobs(): User.Stored[] {
  return game.users.filter((user) => (game.user.isGM || user.isSelf) && Boolean(playerNote(user).get()));
}

export function hasJobsLeft(): boolean {
  return Boolean(game.user.isGM && gmNote.get()) || playersWithJobs().length > 0;
}

async function finishJobsLeft(): Promise<void> {
  if (gmNote.get()) {
    if (!game.user.isGM) throw new Refusal("XRPG.Request.noGM");
    await attempt(() => run(() => JSON.parse(gmNote.get()), gmNote));
  }
  for (const user of playersWithJobs()) {
    if (await takeOverFrom(user)) await attempt(() => run(() => jobNotedBy(user), playerNote(user)));
  }
}

/**
 * Carries out requests one at a time, and each only once however often it arrives. Resolves to false if the job has
 * passed to another tab by its turn.
 */
export function carryOut(job: Job, isOurs: () => boolean): Promise<boolean> {
  return inTurn(async () => {
    if (isOurs()) await finishJobsLeft();
    if (!isOurs()) return false;
    const key = `${job.user}.${job.id}`;
    const result = recent.get(key) ?? run(() => job, game.user.isGM ? gmNote : playerNote(game.user));
    recent.set(key, result);
    for (const oldest of recent.keys()) {
      if (recent.size <= RECENT_KEPT) break;
      recent.delete(oldest);
    }
    await result;
    return true;
  });
}
