import { Refusal, text, type Data, type GroupShape, type Wording } from "../../../../rules/core/index.ts";
import { defineSetting } from "../settings.ts";
import { SYSTEM_ID } from "../system.ts";
import { attempt } from "../text.ts";
import { carryOut, handle, type Sent } from "./queue.ts";

type Outgoing = { kind: "request"; id: string; name: string; payload: unknown };
type Answer = { kind: "heard" | "done"; id: string; result?: unknown; refusal?: { key: string; data: Wording } };

const CHANNEL = `system.${SYSTEM_ID}`;
/** How long a sender waits before repeating itself, and a new tab in charge for the old one's last writes. */
const PATIENCE_MS = 1500;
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

export function isInCharge(): boolean {
  return game.user.isActiveGM && tabInCharge.get() === thisTab;
}

async function takeCharge(): Promise<void> {
  const isHeld = tabInCharge.get();
  const taken = tabInCharge.set(thisTab);
  handover = taken.then(() => isHeld && new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)));
  await taken;
}

function hear(reply: Answer): void {
  unanswered.delete(reply.id);
  waiting.get(reply.id)?.(reply);
}

/** `isHere` if no other tab has been told of the request. */
async function serve({ id, name, payload }: Outgoing, user: string, isHere: boolean): Promise<void> {
  if (!game.user.isActiveGM) return;
  const answer = (reply: Omit<Answer, "id">): void => {
    if (!isHere) game.socket.emit(CHANNEL, { ...reply, id });
    hear({ ...reply, id });
  };
  const silence = unanswered.get(id) ?? 0;
  unanswered.set(id, silence + 1);
  const isVacant = silence >= TAKEOVER_SILENCE || !tabInCharge.get().startsWith(`${game.user.id}.`);
  if (isVacant && !isInCharge()) await takeCharge();
  if (!isInCharge()) return;
  answer({ kind: "heard" });
  try {
    await handover;
    const outcome = await carryOut({ name, payload, user, id }, isInCharge);
    if (outcome) answer({ kind: "done", ...outcome });
  } catch (error) {
    const failure = error instanceof Refusal ? error : new Refusal("XRPG.Failed", { reason: String(error) });
    answer({ kind: "done", refusal: { key: failure.key, data: failure.data } });
    if (failure !== error) throw error;
  }
}

function send(message: Outgoing): Promise<unknown> {
  return new Promise((resolve, reject) => {
    let silence = 0;
    const repeat = (): void => {
      if (!game.users.activeGM) return finish(new Refusal("XRPG.Request.gmLeft"));
      if (silence++ > MAX_SILENCE) return finish(new Refusal("XRPG.Request.noAnswer"));
      const isHere = isInCharge();
      if (!isHere) game.socket.emit(CHANNEL, message);
      void serve(message, game.user.id, isHere);
    };
    const timer = setInterval(repeat, PATIENCE_MS);
    const finish = (refusal?: Refusal, result?: unknown): void => {
      clearInterval(timer);
      waiting.delete(message.id);
      if (refusal) reject(refusal);
      else resolve(result);
    };
    waiting.set(message.id, ({ kind, refusal, result }) => {
      silence = 0;
      if (kind === "done") finish(refusal && new Refusal(refusal.key, refusal.data), result);
    });
    repeat();
  });
}

/**
 * Defines a narrow, named request, and returns the function that makes it. One GM tab runs `run`, which must check
 * that the sender may ask for this, and whose result must be plain JSON. With no GM online the request is refused.
 */
export function defineRequest<S extends GroupShape, Result>(
  name: string,
  shape: S,
  run: (payload: Data<S>, sent: Sent) => Promise<Result>,
): (payload: Data<S>) => Promise<Result> {
  handle(name, shape, run);
  return async (payload) => {
    if (!game.users.activeGM) throw new Refusal("XRPG.Request.noGM");
    return (await send({ kind: "request", id: foundry.utils.randomID(), name, payload })) as Result;
  };
}

export function listenForRequests(): void {
  thisTab = `${game.user.id}.${foundry.utils.randomID()}`;
  game.socket.on(CHANNEL, (message: Outgoing | Answer, senderId: string) => {
    if (message.kind === "request") void serve(message, senderId, false);
    else if (game.users.get(senderId)?.isGM) hear(message);
  });
  if (game.user.isActiveGM) void attempt(takeCharge);
}
