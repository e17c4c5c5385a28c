/** Room for both sides at their limit. */
const SEATS = 1024;

/**
 * X-MOMENT: who acts next. It is a binary heap of bare numbers, so that a comparison visits no fighter: each place has
 * a time, and a rank that holds both a precedence and the entry's seat.
 */
export class TurnQueue<Entry> {
  readonly #seats: Entry[] = [];
  readonly #times: number[] = [];
  readonly #ranks: number[] = [];

  /** The lowest time goes first, then the highest precedence, which is whole, and then the last to be added. */
  add(entry: Entry, time: number, precedence: number): void {
    const rank = precedence * SEATS + this.#seats.push(entry) - 1;
    let at = this.#times.length;
    for (let above = (at - 1) >> 1; at > 0 && !this.#precedes(above, time, rank); above = (at - 1) >> 1) {
      this.#put(at, this.#timeAt(above), this.#rankAt(above));
      at = above;
    }
    this.#put(at, time, rank);
  }

  get first(): Entry | undefined {
    return this.#ranks.length > 0 ? this.#entryAt(0) : undefined;
  }

  /** When the first one acts. */
  get now(): number {
    return this.#timeAt(0);
  }

  /** Visits all whose time it is now. They lie at the top of the heap. */
  eachDue(visit: (entry: Entry) => void, at = 0): void {
    if (at >= this.#times.length || this.#timeAt(at) !== this.now) return;
    visit(this.#entryAt(at));
    this.eachDue(visit, 2 * at + 1);
    this.eachDue(visit, 2 * at + 2);
  }

  delayFirst(seconds: number): void {
    this.#sink(this.now + seconds, this.#rankAt(0));
  }

  dropFirst(): void {
    const time = this.#times.pop() as number;
    const rank = this.#ranks.pop() as number;
    if (this.#times.length > 0) this.#sink(time, rank);
  }

  #sink(time: number, rank: number): void {
    const { length } = this.#times;
    let at = 0;
    for (let below = 1; below < length; below = 2 * at + 1) {
      if (below + 1 < length) below += this.#precedes(below + 1, this.#timeAt(below), this.#rankAt(below));
      if (!this.#precedes(below, time, rank)) break;
      this.#put(at, this.#timeAt(below), this.#rankAt(below));
      at = below;
    }
    this.#put(at, time, rank);
  }

  /** 1 or 0. The dice decide it, so a processor could not foresee a branch. */
  #precedes(at: number, time: number, rank: number): number {
    const own = this.#timeAt(at);
    return +(own < time) | (+(own === time) & +(this.#rankAt(at) > rank));
  }

  #put(at: number, time: number, rank: number): void {
    this.#times[at] = time;
    this.#ranks[at] = rank;
  }

  #timeAt(at: number): number {
    return this.#times[at] as number;
  }

  #rankAt(at: number): number {
    return this.#ranks[at] as number;
  }

  #entryAt(at: number): Entry {
    return this.#seats[this.#rankAt(at) & (SEATS - 1)] as Entry;
  }
}
