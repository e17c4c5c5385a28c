import type { PreviewSeed, Source } from "../seed.ts";

function from(pack: string, keys: string): Source[] {
  return keys.split(" ").map((key): Source => `d4-${pack}/${key}`);
}

export const d4: PreviewSeed = {
  scene: "Toll bridge",
  heroes: [
    {
      name: "Torvald",
      type: "d4Character",
      system: {
        pools: { brawn: 5, agility: 4, speed: 4, intellect: 3, constitution: 5, resolution: 4, perception: 3 },
        inches: 50,
        pounds: 143,
        reputation: { hold: { area: "Ironhold", value: 4 } },
      },
      items: [
        ...from("bloodlines", "dwarf"),
        ...from("traits", "natural-earth-worker gas-and-radiation-immunity hardened-bones echolocation"),
        ...from("traits", "forced-evolution-dwarf"),
        ...from("languages", "common dwarven"),
        ...from("skills", "blades stonework"),
        ...from("equipment", "sword shield chain-mail"),
      ],
      square: [6, 4],
    },
    {
      name: "Sylwen",
      type: "d4Character",
      system: {
        pools: { brawn: 3, agility: 5, speed: 4, intellect: 4, constitution: 4, resolution: 3, perception: 5 },
        inches: 63,
        pounds: 96,
      },
      items: [
        ...from("bloodlines", "elf"),
        ...from("traits", "fragile enchantment-resistant quiet-walker low-light-vision keen-observation sleepless"),
        ...from("languages", "common elven"),
        ...from("skills", "marksmanship move-silently tracking"),
        ...from("equipment", "bow dagger leather-armour"),
      ],
      square: [4, 6],
    },
  ],
  foes: [
    {
      from: "d4-foes/bandit",
      squares: [
        [7, 4],
        [10, 5],
      ],
    },
    { from: "d4-foes/wolf", squares: [[9, 7]] },
  ],
};
