import { tidy } from "../../core/index.ts";
import type { Ability, Applied, Prices, Proficiency } from "../data/index.ts";

export interface Percentage {
  /** Its key among the ability's modifiers. */
  id: string;
  name: string;
  percent: number;
  layers: number;
  /** Of all its layers together. */
  multiplier: number;
}

/** A cost with its working: `(base + factor × units) × multiplier`. */
export interface Cost {
  base: number;
  factor: number;
  units: number;
  /** Before modifiers. */
  plain: number;
  percentages: Percentage[];
  multiplier: number;
  total: number;
}

/** X-COST, X-MOD: percentages compound, and nothing is rounded to whole points. */
export function costOf(
  { base, factor }: Prices[keyof Prices],
  units: number,
  modifiers: Record<string, Applied> = {},
): Cost {
  let product = 1;
  const percentages = Object.entries(modifiers).map(([id, { name, percent, layers }]) => {
    const multiplier = (percent / 100) ** layers;
    product *= multiplier;
    return { id, name, percent, layers, multiplier: tidy(multiplier) };
  });
  const plain = tidy(base + factor * units);
  return { base, factor, units, plain, percentages, multiplier: tidy(product), total: tidy(plain * product) };
}

export function abilityCost({ price, rank, modifiers }: Ability, prices: Prices): Cost {
  const listed = prices[price.class];
  const base = (price.base ?? listed.base) + price.bands * prices.band.base;
  const factor = (price.factor ?? listed.factor) + price.bands * prices.band.factor;
  return costOf({ base: tidy(base), factor: tidy(factor) }, rank, modifiers);
}

export function proficiencyCost({ tier, rank }: Proficiency, prices: Prices): Cost {
  return costOf(prices[tier], rank);
}
