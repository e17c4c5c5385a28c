/** An actor and its items share one queue, since what is bought for one is paid for by the other. */
interface Queued {
  readonly uuid: string;
  readonly actor?: { readonly uuid: string } | null;
}

interface Queue {
  underWay: number;
  waiting: (() => void)[];
}

/** A write that is cut off by a lost connection may never be answered. */
const PATIENCE_MS = 20_000;

const queues = new Map<string, Queue>();

function keyOf({ uuid, actor }: Queued): string {
  return actor?.uuid ?? uuid;
}

/** Keeps a document's edits waiting until a write has ended, well or badly. */
export function underWay<Result>(document: Queued, write: Promise<Result>): Promise<Result> {
  const key = keyOf(document);
  const queue = queues.get(key) ?? { underWay: 0, waiting: [] };
  queues.set(key, queue);
  queue.underWay++;
  void new Promise((ended) => {
    const timer = setTimeout(ended, PATIENCE_MS);
    const end = (): void => ended(clearTimeout(timer));
    write.then(end, end);
  }).then(() => {
    queue.underWay--;
    while (!queue.underWay && queue.waiting.length > 0) queue.waiting.shift()?.();
    if (!queue.underWay) queues.delete(key);
  });
  return write;
}

/**
 * Starts an edit once this client's earlier writes to the document have landed, so that it reads what they left.
 * It must read and write with no `await` between. One that stops to ask the user holds no one up.
 */
export function inTurn<Result>(document: Queued, edit: () => Result | Promise<Result>): Promise<Result> {
  const start = async (): Promise<Result> => edit();
  const queue = queues.get(keyOf(document));
  return queue?.underWay ? new Promise((done) => queue.waiting.push(() => done(start()))) : start();
}

/** The same for an edit of several steps, which later edits wait for as a whole. It must not call `inTurn` itself. */
export function wholeTurn<Result>(document: Queued, edit: () => Promise<Result>): Promise<Result> {
  return inTurn(document, () => underWay(document, edit()));
}
