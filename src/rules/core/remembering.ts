import type { Dice, Pool } from "./dice.ts";

/** Answers a repeated request as it did the first, so that a card can explain what the bare steps rolled. */
export class RememberingDice implements Dice {
  readonly totals = new Map<string, number>();

  constructor(private readonly dice: Dice) {}

  roll(pool: Pool, id: string): number {
    const result = this.totals.get(id) ?? this.dice.roll(pool, id);
    this.totals.set(id, result);
    return result;
  }
}
