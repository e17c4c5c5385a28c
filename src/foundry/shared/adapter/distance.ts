import { depthOf } from "./compat.ts";

type Token = TokenDocument.Implementation;

/** What of a token is measured to: the middle of its nearest space, its nearest edge, or the centre of its base. */
type Part = "space" | "edge" | "centre";
type Span = [from: number, to: number];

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

/** How far that part of a token reaches across, down and up, in grid spaces. */
function spansOf(token: Token, part: Part, { size, distance }: { size: number; distance: number }): [Span, Span, Span] {
  const span = (start: number, spaces: number): Span => {
    const inset = { edge: 0, space: Math.min(1, spaces) / 2, centre: spaces / 2 }[part];
    return [start + inset, start + spaces - inset];
  };
  // While a token slides to a new place, only its source says where that is.
  const { x, y, elevation } = token._source;
  const depth = { edge: depthOf(token), space: Math.max(1, depthOf(token)), centre: 1 }[part];
  return [span(x / size, token.width ?? 1), span(y / size, token.height ?? 1), span(elevation / distance, depth)];
}

function gapBetween([from, to]: Span, [otherFrom, otherTo]: Span): number {
  return Math.max(0, otherFrom - to, from - otherTo);
}

/**
 * The straight line between two tokens, height included, so that the kind of grid makes no difference. Null if they
 * are not on one map, or its unit is unknown.
 */
export function metresBetween(
  from: Token | undefined,
  to: Token | undefined,
  fromPart: Part = "space",
  toPart = fromPart,
): number | null {
  const scene = from?.parent;
  if (!scene || !to || to.parent !== scene) return null;
  const { grid } = scene;
  const metres = metresIn(grid.units);
  if (!metres) return null;
  const [here, there] = [spansOf(from, fromPart, grid), spansOf(to, toPart, grid)];
  const spaces = Math.hypot(...([0, 1, 2] as const).map((axis) => gapBetween(here[axis], there[axis])));
  return Math.round(spaces * grid.distance * metres * 100) / 100;
}
