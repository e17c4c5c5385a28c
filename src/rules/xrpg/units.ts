/** X-UNIT: each unit doubles a value in kilograms, metres or seconds. */
export function valueOf(units: number): number {
  return 2 ** units;
}

export function unitsOf(value: number): number {
  return Math.log2(value);
}

/** X-VSUM: the units of several values put together, such as two people lifting. Never rounded. */
export function valueSum(...units: number[]): number {
  return unitsOf(units.reduce((sum, one) => sum + valueOf(one), 0));
}

/** To the nearest whole number, halves up. */
export function nearest(value: number): number {
  return Math.round(value) + 0;
}
