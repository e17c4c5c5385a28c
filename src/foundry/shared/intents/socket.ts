import { group, Refusal, text, type Data, type GroupShape, type Wording } from "../../../rules/core/index.ts";
import { defineSetting } from "../settings.ts";
import { SYSTEM_ID } from "../system.ts";
import { attempt } from "../text.ts";
import { patience, PATIENCE_MS } from "./notes.ts";
import { carryOut, handle, hasJobsLeft, type Request } from "./queue.ts";

type Ask = { kind: "ask"; id: string; name: string; payload: unknown };
type Answer = { kind: "heard" | "done"; id: string; refusal?: { key: string; data: Wording } };

const CHANNEL = `system.${SYSTEM_ID}`;
/** How many retries in a row may go unheard. */
const MAX_SILENCE = 8;
/** A GM's tab that sees this many go unanswered takes the tab in charge to be gone. */
const TAKEOVER_SILENCE = 2;

/** `<user id>.<tab id>` of the one tab that carries out requests. The server's order of writes settles a tie. */
const tabInCharge = defineSetting("tabInCharge", text(), { hidden: true });
let thisTab = "";
/** Ends when the tab that was in charge has had time to finish its last writes. */
let handover: unknown;
const waiting = new Map<string, (answer: Answer) => void>();
/** How often this tab has seen each request with no answer. A sender's own count would include what it has lost. */
const unanswered = new Map<string, number>();

function isInCharge(): boolean {
  return game.user.isActiveGM && tabInCharge.get() === thisTab;
}

async function takeCharge(): Promise<void> {
  const isHeld = tabInCharge.get();
  const taken = tabInCharge.set(thisTab);
  handover = taken.then(() => (isHeld ? patience() : undefined));
  await taken;
}

function hear(reply: Answer): void {
  unanswered.delete(reply.id);
  waiting.get(reply.id)?.(reply);
}

function answer(reply: Answer): void {
  game.socket.emit(CHANNEL, reply);
  hear(reply);
}

async function serve({ id, name, payload }: Ask, user: string): Promise<void> {
  if (!game.user.isActiveGM) return;
  const silence = unanswered.get(id) ?? 0;
  unanswered.set(id, silence + 1);
  const isVacant = silence >= TAKEOVER_SILENCE || !tabInCharge.get().startsWith(`${game.user.id}.`);
  if (isVacant && !isInCharge()) await takeCharge();
  if (!isInCharge()) return;
  answer({ kind: "heard", id });
  try {
    await handover;
    if (await carryOut({ name, payload, user, id }, isInCharge)) answer({ kind: "done", id });
  } catch (error) {
    const failure = error instanceof Refusal ? error : new Refusal("XRPG.Failed", { reason: String(error) });
    answer({ kind: "done", id, refusal: { key: failure.key, data: failure.data } });
    if (failure !== error) throw error;
  }
}

function askGM(message: Ask): Promise<void> {
  return new Promise((resolve, reject) => {
    let silence = 0;
    const ask = (): void => {
      if (!game.users.activeGM) return finish(new Refusal("XRPG.Request.gmLeft"));
      if (silence++ > MAX_SILENCE) return finish(new Refusal("XRPG.Request.noAnswer"));
      if (!isInCharge()) game.socket.emit(CHANNEL, message);
      void serve(message, game.user.id);
    };
    const timer = setInterval(ask, PATIENCE_MS);
    const finish = (refusal?: Refusal): void => {
      clearInterval(timer);
      waiting.delete(message.id);
      if (refusal) reject(refusal);
      else resolve();
    };
    waiting.set(message.id, ({ kind, refusal }) => {
      silence = 0;
      if (kind === "done") finish(refusal && new Refusal(refusal.key, refusal.data));
    });
    ask();
  });
}

/**
 * Defines a narrow, named request, and returns the function that makes it. One GM tab runs `run`, which must check
 * that the sender may ask for this. With no GM online the sender's own client runs it.
 */
export function defineIntent<S extends GroupShape>(
  name: string,
  shape: S,
  run: (payload: Data<S>, request: Request) => Promise<void>,
): (payload: Data<S>) => Promise<void> {
  handle(name, shape, run);
  return async (payload) => {
    const ask = { id: foundry.utils.randomID(), name, payload };
    const isAlone = (): boolean => !game.users.activeGM;
    if (!isAlone() || !(await carryOut({ ...ask, user: game.user.id }, isAlone))) await askGM({ kind: "ask", ...ask });
  };
}

/** Any request first finishes those that were cut short. */
const requestNothing = defineIntent("nothing", group({}), () => Promise.resolve());

export function listenForIntents(): void {
  thisTab = `${game.user.id}.${foundry.utils.randomID()}`;
  game.socket.on(CHANNEL, (message: Ask | Answer, senderId: string) => {
    if (message.kind === "ask") void serve(message, senderId);
    else if (game.users.get(senderId)?.isGM) hear(message);
  });
  if (game.user.isGM && !game.user.isActiveGM) return;
  void attempt(async () => {
    if (game.user.isGM) await takeCharge();
    if (hasJobsLeft()) await requestNothing({});
  });
}
