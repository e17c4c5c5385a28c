import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { randomDice, type Dice, type Pool } from "../dice.ts";

/** Spreads every bit of a word over all the others, so that neighbouring seeds share nothing. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** A class and not a closure, so that the compiler can inline the roll of a single die. */
class SeededDice implements Dice {
  #several: Dice | undefined;

  constructor(private readonly generator: { next(): number }) {}

  roll(pool: Pool, id: string): number {
    if (pool.count === 1) return ((this.#random() * pool.faces) | 0) + 1 + pool.add;
    return (this.#several ??= this.#poolDice()).roll(pool, id);
  }

  #poolDice(): Dice {
    return randomDice(() => this.#random());
  }

  #random(): number {
    return (this.generator.next() >>> 1) * 2 ** -31;
  }
}

/** Each fight of a seed has dice of its own, so any one can be replayed without those before it. */
export function seededDice(seed: number, fight = 0): Dice {
  const first = scramble(seed + 0x9e3779b9);
  const second = scramble(first + fight);
  const generator = xoroshiro128plusFromState([first | 1, second, scramble(second + 1), scramble(second ^ first)]);
  return new SeededDice(generator);
}
