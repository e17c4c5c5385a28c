import { conform, Refusal, type Data, type GroupShape } from "../../../../rules/core/index.ts";
import { serial } from "../serial.ts";

/** Who asks, as the server names them, and an id that stays the same when they ask again. */
export interface Sent {
  sender: User.Stored;
  id: string;
}

type Handler = (payload: unknown, sent: Sent) => Promise<unknown>;

const handlers = new Map<string, Handler>();
const inTurn = serial();
const recent = new Map<string, Promise<unknown>>();
const RECENT_KEPT = 500;

export function handle<S extends GroupShape>(
  name: string,
  shape: S,
  run: (payload: Data<S>, sent: Sent) => Promise<unknown>,
): void {
  handlers.set(name, (payload, sent) => run(conform(shape, payload), sent));
}

export interface Received {
  id: string;
  name: string;
  payload: unknown;
  /** The sender's id. */
  user: string;
}

async function run({ id, name, payload, user }: Received): Promise<unknown> {
  const [handler, sender] = [handlers.get(name), game.users.get(user)];
  if (!handler || !sender) throw new Refusal("XRPG.Request.unknown");
  return handler(payload, { sender, id });
}

/**
 * Carries out requests one at a time, and each only once however often it arrives. Resolves to nothing if another tab
 * has taken charge by its turn.
 */
export function carryOut(request: Received, isOurs: () => boolean): Promise<{ result: unknown } | undefined> {
  return inTurn(async () => {
    if (!isOurs()) return undefined;
    const key = `${request.user}.${request.id}`;
    const outcome = recent.get(key) ?? run(request);
    recent.set(key, outcome);
    for (const oldest of recent.keys()) {
      if (recent.size <= RECENT_KEPT) break;
      recent.delete(oldest);
    }
    return { result: await outcome };
  });
}
