import { modified, total, type Rating } from "../../core/index.ts";
import type { DerivedData } from "../derived-data.ts";
import { unitsOf } from "../units.ts";
import { because } from "./motion.ts";

type Stats = DerivedData["stats"];

export const WATER_DENSITY = unitsOf(1000);
export const USUAL_LIMBS = 4;
/** X-STATUS: this many units of lifespan are as good as for ever. */
export const AGELESS = 10;

/** X-BODY: in units of kg/m³. Our ruling: an unchanged body is as dense as water. */
export function densityOf({ mass, size }: Stats): Rating {
  const grown = total(size) - size.base;
  return modified(WATER_DENSITY, because("mass", total(mass) - mass.base), because("volume", -3 * grown));
}

/** X-LIFT: the units of distance, speed and power of a throw of a balanced object. */
export function throwOf({ pp }: Stats, kilograms: number): Rating {
  return modified(pp, because("thrown", -unitsOf(kilograms)));
}

/** X-DIET */
export function caloriesOf({ metabolism, selfSustaining }: Stats): number {
  return total(selfSustaining) > 0 ? 0 : 2000 * 2 ** total(metabolism);
}

/** X-STATUS */
export function yearsOf({ lifespan }: Stats): number {
  return 100 * 2 ** total(lifespan);
}

/** X-STATUS: in yearly wages of the poorest. */
export function meansOf(stats: Stats): { income: number; savings: number } | { debt: number } {
  const units = total(stats.income);
  return units < 0 ? { debt: 2 ** -units } : { income: 2 ** units, savings: 10 * 2 ** units };
}
