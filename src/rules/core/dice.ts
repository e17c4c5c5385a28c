/** Dice thrown together and summed. */
export interface Pool {
  readonly count: number;
  readonly faces: number;
  readonly add: number;
  /** Sum only this many of the highest dice; if negative, of the lowest. */
  readonly keep?: number;
}

/**
 * What a rule asks for its dice. Foundry's rolls, a seeded generator and the exact odds each answer in their own way.
 * The id names the throw as `<who>.<what>`, and is asked at most once in a step.
 */
export interface Dice {
  roll(pool: Pool, id: string): number;
  /** A quicker `showsFace`, for the odds: it has two outcomes, where a roll has one for each face. */
  shows?(faces: number, face: number, id: string): boolean;
}

export function pool(count: number, faces: number, add = 0): Pool {
  return { count, faces, add };
}

/** Throws one die for a rule that asks only whether it shows this face. */
export function showsFace(dice: Dice, faces: number, face: number, id: string): boolean {
  return dice.shows ? dice.shows(faces, face, id) : dice.roll(pool(1, faces), id) === face;
}

export function isConstant({ count, faces }: Pool): boolean {
  return count === 0 || faces === 1;
}

export function poolTotal({ add, keep }: Pool, results: readonly number[]): number {
  let kept = results;
  if (keep !== undefined) kept = results.toSorted((a, b) => (keep < 0 ? a - b : b - a)).slice(0, Math.abs(keep));
  return kept.reduce((sum, face) => sum + face, add);
}

export function poolRange({ count, faces, add, keep }: Pool): { min: number; max: number } {
  const summed = Math.min(count, Math.abs(keep ?? count));
  return { min: summed + add, max: summed * faces + add };
}

/** The pool in dice notation, such as `1d4+3` or `5d4kh3`. */
export function formulaOf(thrown: Pool): string {
  if (isConstant(thrown)) return String(poolRange(thrown).min);
  const { count, faces, add, keep } = thrown;
  const keeping = keep === undefined ? "" : keep < 0 ? `kl${-keep}` : `kh${keep}`;
  return `${count}d${faces}${keeping}${add > 0 ? "+" : ""}${add || ""}`;
}

/** Dice that draw from `random`, which gives numbers from 0 up to but not including 1. */
export function randomDice(random: () => number): Dice {
  const face = (faces: number): number => Math.floor(random() * faces) + 1;
  return {
    roll(thrown) {
      const { count, faces, add, keep } = thrown;
      if (keep !== undefined)
        return poolTotal(
          thrown,
          Array.from({ length: count }, () => face(faces)),
        );
      let sum = add;
      for (let die = 0; die < count; die++) sum += face(faces);
      return sum;
    },
  };
}
