/** Makes the least difference in time outweigh any difference in rank. */
const TIME_FIRST = 1e100;

/** Which of two seats acts first. The dice decide it, so a processor could not foresee a branch. */
function earlier(keys: Float64Array, one: number, other: number): number {
  const later = (keys[2 * one] as number) - (keys[2 * other] as number);
  const higher = (keys[2 * one + 1] as number) - (keys[2 * other + 1] as number);
  return other ^ ((one ^ other) & (0 - +(later * TIME_FIRST < higher)));
}

/**
 * X-MOMENT: which of several seats acts next. It is a knock-out tournament of bare numbers: node 1 is the final, the
 * two nodes that meet at node `n` are `2n` and `2n + 1`, and the seats come last. A turn replays one seat's matches.
 */
export class TurnQueue {
  readonly #seats: number;
  /** Each seat's time, then its rank. */
  readonly #keys: Float64Array;
  readonly #winners: Int32Array;

  constructor(seats: number) {
    this.#seats = seats;
    this.#keys = new Float64Array(2 * seats);
    this.#winners = Int32Array.from({ length: 2 * seats }, (_, node) => Math.max(0, node - seats));
  }

  /** The lowest time goes first, then the highest precedence, which is whole, and then the last seat. */
  place(seat: number, time: number, precedence: number): void {
    this.#keys[2 * seat] = time;
    this.#keys[2 * seat + 1] = precedence * this.#seats + seat;
  }

  /** Call it once every seat is placed. */
  start(): void {
    const winners = this.#winners;
    for (let node = this.#seats - 1; node > 0; node--)
      winners[node] = earlier(this.#keys, winners[2 * node] as number, winners[2 * node + 1] as number);
  }

  get first(): number {
    return this.#winners[1] as number;
  }

  /** When the first one acts. */
  get now(): number {
    return this.#keys[2 * this.first] as number;
  }

  /** Visits the others whose time is that of the first. Each of them lost a match to one such. */
  eachTied(visit: (seat: number) => void, top = 1): void {
    const keys = this.#keys;
    const winners = this.#winners;
    const seat = winners[top] as number;
    for (let node = this.#seats + seat; node > top; node >>= 1) {
      const loser = winners[node ^ 1] as number;
      if (keys[2 * loser] !== keys[2 * seat]) continue;
      visit(loser);
      this.eachTied(visit, node ^ 1);
    }
  }

  /** One who is delayed by Infinity acts no more. */
  delayFirst(seconds: number): void {
    const keys = this.#keys;
    const winners = this.#winners;
    let seat = winners[1] as number;
    keys[2 * seat] = (keys[2 * seat] as number) + seconds;
    for (let node = this.#seats + seat; node > 1; node >>= 1)
      winners[node >> 1] = seat = earlier(keys, seat, winners[node ^ 1] as number);
  }
}
