import type { Need, Throw } from "../../../rules/core/index.ts";
import type { RollMode } from "./compat.ts";

/** Foundry has already rolled this; the record takes its faces. */
export function throwFrom(roll: Roll, { id, pool }: Need): Throw {
  const results = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
  return { id, faces: pool.faces, results, grains: results.map(() => Math.floor(Math.random() * 1e6) / 1e6) };
}

export function audience(mode: RollMode): { whisper: string[]; blind: boolean } {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return { whisper: { public: [], gm: gms, blind: gms, self: [game.user.id] }[mode], blind: mode === "blind" };
}
