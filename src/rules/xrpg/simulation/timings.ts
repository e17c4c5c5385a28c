/** The rolls whose times are kept. The rare ones beyond are worked out each time. */
const LOWEST = -32;
const KEPT = 128;

/** X-MOMENT: how long one action takes, by the roll that times it. */
export class Timings {
  readonly #known = new Float64Array(KEPT);

  constructor(private readonly secondsFor: (roll: number) => number) {}

  at(roll: number): number {
    const place = roll - LOWEST;
    return place >= 0 && place < KEPT ? (this.#known[place] ||= this.secondsFor(roll)) : this.secondsFor(roll);
  }
}
