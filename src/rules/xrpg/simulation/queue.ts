/** X-MOMENT: who acts next. A binary heap, whose keys lie side by side so that a comparison visits no fighter. */
export class TurnQueue<Entry> {
  readonly #entries: Entry[] = [];
  readonly #precedences: number[] = [];
  /** The heap itself: a time, and the number of the entry whose time it is. */
  readonly #times: number[] = [];
  readonly #numbers: number[] = [];

  /** The lowest time goes first, and among equal times the highest precedence. */
  add(entry: Entry, time: number, precedence: number): void {
    const number = this.#entries.push(entry) - 1;
    this.#precedences.push(precedence);
    const times = this.#times;
    const numbers = this.#numbers;
    let at = times.length;
    while (at > 0) {
      const above = (at - 1) >> 1;
      if (!this.#isBefore(time, number, times[above] as number, numbers[above] as number)) break;
      this.#move(above, at);
      at = above;
    }
    times[at] = time;
    numbers[at] = number;
  }

  get first(): Entry | undefined {
    return this.#numbers.length > 0 ? this.#entries[this.#numbers[0] as number] : undefined;
  }

  /** When the first one acts. */
  get now(): number {
    return this.#times[0] as number;
  }

  /** Visits all whose time it is now. They lie at the top of the heap. */
  eachDue(visit: (entry: Entry) => void, at = 0): void {
    if (at >= this.#times.length || this.#times[at] !== this.now) return;
    visit(this.#entries[this.#numbers[at] as number] as Entry);
    this.eachDue(visit, 2 * at + 1);
    this.eachDue(visit, 2 * at + 2);
  }

  delayFirst(seconds: number): void {
    this.#sink(this.now + seconds, this.#numbers[0] as number);
  }

  dropFirst(): void {
    const [time, number] = [this.#times.pop() as number, this.#numbers.pop() as number];
    if (this.#times.length > 0) this.#sink(time, number);
  }

  #sink(time: number, number: number): void {
    const times = this.#times;
    const numbers = this.#numbers;
    const { length } = times;
    let at = 0;
    for (let below = 1; below < length; below = 2 * at + 1) {
      if (below + 1 < length)
        below += Number(
          this.#isBefore(
            times[below + 1] as number,
            numbers[below + 1] as number,
            times[below] as number,
            numbers[below] as number,
          ),
        );
      if (!this.#isBefore(times[below] as number, numbers[below] as number, time, number)) break;
      this.#move(below, at);
      at = below;
    }
    times[at] = time;
    numbers[at] = number;
  }

  #isBefore(time: number, number: number, otherTime: number, otherNumber: number): boolean {
    if (time !== otherTime) return time < otherTime;
    return (this.#precedences[number] as number) > (this.#precedences[otherNumber] as number);
  }

  #move(from: number, to: number): void {
    this.#times[to] = this.#times[from] as number;
    this.#numbers[to] = this.#numbers[from] as number;
  }
}
