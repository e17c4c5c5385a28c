/** Markup that is ours. Anything else that goes into a page is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

type Piece = Markup | string | number | false | undefined | Piece[];

function written(piece: Piece): string {
  if (piece instanceof Markup) return piece.text;
  if (Array.isArray(piece)) return piece.map(written).join("");
  if (typeof piece === "number") return String(Number(piece.toFixed(2))).replace("-", "−");
  return (piece || "").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function markup(strings: TemplateStringsArray, ...pieces: Piece[]): Markup {
  return new Markup(strings.map((string, at) => string + written(pieces[at])).join(""));
}
