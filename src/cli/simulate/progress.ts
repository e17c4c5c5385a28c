import type { Progress } from "../../rules/core/simulation/index.ts";

const BAR_WIDTH = 30;
/** A log gets a line this often, and so none from a short run. */
const LOG_SECONDS = 5;

type Stream = Pick<NodeJS.WriteStream, "isTTY" | "write">;

function statusOf(done: number, seconds: number): string {
  const share = `${Math.floor(100 * done)}%`;
  if (!done || seconds < 1) return share;
  const left = Math.ceil((seconds * (1 - done)) / done);
  return `${share}, about ${left < 100 ? `${left} s` : `${Math.round(left / 60)} min`} left`;
}

/** A terminal is shown a bar, which is wiped afterwards. */
export function withProgress<Result>(work: (progress: Progress) => Result, stream: Stream = process.stderr): Result {
  const start = Date.now();
  let logged = 0;
  const redraw = (line: string): unknown => stream.write(`\r${line}\x1b[K`);
  try {
    return work((done) => {
      const seconds = (Date.now() - start) / 1000;
      const status = statusOf(done, seconds);
      if (stream.isTTY) redraw(`${"█".repeat(Math.round(BAR_WIDTH * done)).padEnd(BAR_WIDTH, "░")} ${status}`);
      else if (seconds - logged >= LOG_SECONDS && done < 1) {
        logged = seconds;
        stream.write(`${status}\n`);
      }
    });
  } finally {
    if (stream.isTTY) redraw("");
  }
}
