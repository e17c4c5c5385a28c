import type { PreviewSeed } from "../seed.ts";

export const singe: PreviewSeed = {
  scene: "Marina warehouse",
  heroes: [
    { from: "singe-agents/marisol-vega", square: [5, 4] },
    { from: "singe-agents/dell-okafor", square: [4, 6] },
  ],
  foes: [
    {
      from: "singe-foes/street-thug",
      squares: [
        [6, 4],
        [9, 7],
      ],
    },
    { from: "singe-foes/cartel-gunman", squares: [[11, 5]] },
  ],
  settings: { iteEnabled: true, iteLifetime: 3 },
};
