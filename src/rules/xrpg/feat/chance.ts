import { pool, type Dice } from "../../core/index.ts";
import { valueOf } from "../units.ts";

const PERCENTILE = pool(1, 100);

/** Each unit of difference halves the weaker side's chance. */
export function chanceByLead(lead: number): number {
  const weaker = valueOf(-Math.abs(lead)) / 2;
  return lead > 0 ? 1 - weaker : weaker;
}

/** High succeeds. A face that the chance cuts through is settled by another die, so that 12.5% is exact. */
export function rollChance(chance: number, dice: Dice, id: string): { roll: number; success: boolean } {
  const roll = dice.roll(PERCENTILE, id);
  let share = 100 * chance - (100 - roll);
  for (let count = 1; share > 0 && share < 1; count++) {
    share = 100 * share - (100 - dice.roll(PERCENTILE, `${id}.again${count}`));
  }
  return { roll, success: share > 0 };
}
