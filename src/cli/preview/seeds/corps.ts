import type { PreviewSeed } from "../seed.ts";

export const corps: PreviewSeed = {
  scene: "Freight yard",
  heroes: [
    { from: "corps-characters/rosa-quill", square: [5, 4] },
    { from: "corps-characters/anders-holt", square: [4, 6] },
  ],
  foes: [
    {
      from: "corps-foes/thug",
      squares: [
        [6, 4],
        [5, 7],
      ],
    },
    { from: "corps-foes/guard", squares: [[11, 5]] },
  ],
};
