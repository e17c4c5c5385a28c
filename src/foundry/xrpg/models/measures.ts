import { valueOf } from "../../../rules/xrpg/index.ts";
import { t } from "../../shared/adapter/text.ts";

/** Each scale's steps, largest first, as how many of the base unit they hold. */
export const SCALES = {
  mass: { tonnes: 1000, kilograms: 1, grams: 0.001 },
  distance: { kilometres: 1000, metres: 1, centimetres: 0.01 },
  time: { years: 31_557_600, days: 86_400, hours: 3600, minutes: 60, seconds: 1 },
  speed: { metresPerSecond: 1 },
};
export type Scale = keyof typeof SCALES;

export function figures(value: number): number {
  return Number(value.toPrecision(3));
}

/** A value in the largest step of which it holds `least`, to three figures. */
export function inSteps(named: Record<string, number>, value: number, least = 1): string {
  const steps = Object.entries(named);
  const [name, size] = steps.find(([, step]) => value >= step * least) ??
    (value ? steps.at(-1) : steps.find(([, step]) => step === 1)) ?? ["", 1];
  return t(`XRPG.Measure.${name}`, { value: figures(value / size) });
}

/** A real value in the step that suits it: `128 kg`, `4.1 t`, `64 s`. */
export function measure(scale: Scale, value: number): string {
  const isOddTime = scale === "time" && Object.values(SCALES.time).every((step) => step !== value);
  // Light gear reads best in the kilograms that it was entered in.
  if (scale === "mass" && value >= 0.1 && value < 1) return inSteps({ kilograms: 1 }, value);
  return inSteps(SCALES[scale], value, isOddTime ? 2 : 1);
}

export function measureUnits(scale: Scale, units: number): string {
  return measure(scale, valueOf(units));
}
