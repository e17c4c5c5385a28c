import { t } from "../../../shared/adapter/text.ts";
import { inSteps, measure, SCALES, type Scale } from "../../models/measures.ts";

/** X-UNIT: exact sizes, largest first, in kilograms, metres and metres a second. */
const IMPERIAL = {
  mass: { pounds: 0.45359237, ounces: 0.028349523125 },
  distance: { miles: 1609.344, feet: 0.3048, inches: 0.0254 },
  time: {},
  speed: { milesPerHour: 0.44704 },
};
const OTHERS = { mass: {}, distance: { yards: 0.9144 }, time: {}, speed: { kilometresPerHour: 1 / 3.6 } };

/** As links spell them, in every language. */
const SYMBOLS: Record<string, string> = {
  ...{ t: "tonnes", kg: "kilograms", g: "grams", lb: "pounds", oz: "ounces" },
  ...{ km: "kilometres", m: "metres", cm: "centimetres", mi: "miles", yd: "yards", ft: "feet", in: "inches" },
  ...{ yr: "years", d: "days", h: "hours", min: "minutes", s: "seconds" },
  ...{ "m/s": "metresPerSecond", "km/h": "kilometresPerHour", mph: "milesPerHour" },
};

export const QUANTITIES = ["mass", "distance", "time", "speed"] as const;

export interface Quantity {
  scale: Scale;
  units: number;
}

export function stepsOf(scale: Scale): Record<string, number> {
  return { ...SCALES[scale], ...OTHERS[scale], ...IMPERIAL[scale] };
}

/** `128 kg · 282 lb` */
export function inBoth(scale: Scale, value: number): string {
  const metric = measure(scale, value);
  return scale === "time" ? metric : t("XRPG.Units.both", { metric, imperial: inSteps(IMPERIAL[scale], value) });
}

/** Reads units of something, such as `7 mass`, or a real value, such as `300 lb`. */
export function readQuantity(text: string): Quantity | undefined {
  const [, amount, word = ""] = /^(-?\d+(?:\.\d+)?)\s*([a-z/]+)$/.exec(text.trim().toLowerCase()) ?? [];
  for (const scale of QUANTITIES) {
    const units =
      word === scale ? Number(amount) : Math.log2(Number(amount) * (stepsOf(scale)[SYMBOLS[word] ?? ""] ?? NaN));
    if (Math.abs(units) <= 100) return { scale, units };
  }
  return undefined;
}
