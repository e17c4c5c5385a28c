type Token = TokenDocument.Implementation;

type Ends = "centres" | "edges";

/** How scenes name their units, and the metres in each. */
const UNITS: [RegExp, number][] = [
  [/^(m|met(er|re)s?|mètres?)$/, 1],
  [/^(ft|feet|foot|')$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(km|kilomet(er|re)s?)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];

export function metresIn(unit: string): number | undefined {
  const plain = unit.trim().toLowerCase().replace(/\.$/, "");
  return UNITS.find(([names]) => names.test(plain))?.[1];
}

/**
 * The straight line between two tokens' centres or nearest edges, height included, so that the kind of grid makes no
 * difference. A token is as tall as it is wide. Null if they are not on one map, or its unit is unknown.
 */
export function metresBetween(from: Token | undefined, to: Token | undefined, of: Ends = "centres"): number | null {
  const scene = from?.parent;
  if (!scene || !to || to.parent !== scene) return null;
  const { size, distance, units } = scene.grid;
  const metres = metresIn(units);
  if (!metres) return null;
  // Each runs from a start for a number of spaces.
  const apart = (start: number, spaces: number, other: number, otherSpaces: number): number => {
    const centres = Math.abs(other - start + ((otherSpaces - spaces) * distance) / 2);
    return of === "centres" ? centres : Math.max(0, centres - ((spaces + otherSpaces) * distance) / 2);
  };
  const [scale, wide, otherWide] = [distance / size, from.width ?? 1, to.width ?? 1];
  // While a token slides to a new place, only its source says where that is.
  const [here, there] = [from._source, to._source];
  const across = apart(here.x * scale, wide, there.x * scale, otherWide);
  const down = apart(here.y * scale, from.height ?? 1, there.y * scale, to.height ?? 1);
  const up =
    of === "edges" ? apart(here.elevation, wide, there.elevation, otherWide) : there.elevation - here.elevation;
  return Math.round(Math.hypot(across, down, up) * metres * 100) / 100;
}
