import type { PreviewSeed } from "../seed.ts";

export const advanced: PreviewSeed = {
  scene: "Proving ground",
  heroes: [
    { from: "advanced-heroes/tam", square: [5, 4] },
    { from: "advanced-heroes/sally", square: [4, 6] },
  ],
  foes: [
    { from: "advanced-foes/thug", squares: [[6, 4]] },
    { from: "advanced-foes/war-robot", squares: [[12, 6]] },
  ],
};
