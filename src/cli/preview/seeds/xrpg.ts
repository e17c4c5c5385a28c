import type { PreviewSeed } from "../seed.ts";

export const xrpg: PreviewSeed = {
  scene: "Forest clearing",
  heroes: [
    {
      name: "Brunhild",
      type: "xrpgCharacter",
      system: { attributes: { ps: 7, pp: 7, pe: 7, ms: 5, sd: 5 } },
      items: ["xrpg-races/dwarven", "xrpg-weapons/battle-axe", "xrpg-weapons/dagger", "xrpg-armour/chain-mail"],
      square: [6, 4],
    },
    {
      name: "Ilyren",
      type: "xrpgCharacter",
      system: { attributes: { pd: 7, ps: 8, pp: 7, md: 7, mp: 5 } },
      items: ["xrpg-races/elven", "xrpg-weapons/long-bow", "xrpg-weapons/long-sword", "xrpg-armour/leather"],
      square: [4, 6],
    },
  ],
  foes: [
    {
      from: "xrpg-animals/wolf",
      squares: [
        [7, 4],
        [9, 6],
      ],
    },
  ],
};
