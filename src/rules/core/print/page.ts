import { valueAt } from "../changes.ts";
import { conform } from "../conform.ts";
import type { Say } from "../generator/model.ts";
import type { PlainActor } from "../plain-document.ts";
import { Refusal } from "../refusal.ts";
import { choice, group, type Data } from "../shape.ts";
import { Markup, markup } from "./markup.ts";
import { partsOf, type Printer } from "./model.ts";
import { briefParts, hasContent, inBrief, inFull } from "./parts.ts";
import { paragraphsOf } from "./prose.ts";

export const MAX_PRINTED = 500;
/** A longer name would not fit on the one line at the foot of a page. */
const MAX_FOOTER = 60;

export const printShape = group({
  layout: choice("XRPG.Print.Layout", ["sheets", "foes", "blank"]),
  paper: choice("XRPG.Print.Paper", ["a4", "letter"]),
});

export interface Job extends Data<typeof printShape> {
  printer: Printer;
  /** The id of the ruleset. */
  game: string;
  rules?: unknown;
  /** The text of the print stylesheet. */
  css: string;
  lang: string;
  say: Say;
  /** The name of what a link in a description leads to, if it is known. */
  nameOf?: (uuid: string) => string | undefined;
}

export interface Printable extends PlainActor {
  /** Rich text to print in place of the stored description. */
  description?: string;
}

function sheet(actor: Printable, { printer, rules, say, game, layout, nameOf }: Job, at: number): Markup {
  const isBlank = layout === "blank";
  const parts = partsOf(printer, actor, rules, say).filter((part) => isBlank || hasContent(part));
  const description = actor.description ?? String(valueAt(actor.system, "description") ?? "");
  const prose = paragraphsOf(description, (uuid) => nameOf?.(uuid) ?? say("XRPG.Print.link")).map(
    (text) => markup`<p>${text}</p>`,
  );
  return markup`<article class="sheet ${isBlank && "blank"}" style="page: sheet${at}">
<header><h1>${isBlank ? markup`<small>${say("XRPG.Print.name")}</small>` : actor.name}</h1><span>${say(`XRPG.Ruleset.${game}`)}</span></header>
<div class="parts">${parts.map((part) => inFull(part, isBlank))}</div>
${prose.length > 0 && markup`<section class="prose"><h2>${say("XRPG.Print.description")}</h2>${prose}</section>`}
</article>`;
}

function foe(actor: PlainActor, { printer, rules, say }: Job): Markup {
  return markup`<article class="foe"><h1>${actor.name}</h1>${briefParts(partsOf(printer, actor, rules, say)).map(inBrief)}</article>`;
}

function nobody({ actors }: Printer): PlainActor {
  const [type = "", shape = group({})] = Object.entries(actors)[0] ?? [];
  return { id: "", name: "", img: "", type, system: conform(shape), items: [] };
}

/** Every character is escaped, so that a name can end neither the string nor the stylesheet. */
function footer(page: string, name: string): Markup {
  const letters = [...name.replace(/\s+/g, " ")];
  const shown = letters.length > MAX_FOOTER ? [...letters.slice(0, MAX_FOOTER), "…"] : letters;
  const escaped = shown.map((letter) => `\\${letter.codePointAt(0)?.toString(16)} `).join("");
  return new Markup(`@page ${page} { @bottom-left { content: "${escaped}"; } }`);
}

/** One HTML document that needs no other file, and can neither run nor load anything. */
export function printPage(actors: readonly Printable[], job: Job): string {
  const { layout, paper, say } = job;
  const printed = layout === "blank" ? [nobody(job.printer)] : actors;
  if (!printed.length) throw new Refusal("XRPG.Print.nobody");
  if (printed.length > MAX_PRINTED) throw new Refusal("XRPG.Print.tooMany", { limit: MAX_PRINTED });
  const title = (printed.length === 1 && printed[0]?.name) || say(`XRPG.Print.Layout.${layout}`);
  const footers = layout === "foes" ? footer("", title) : printed.map(({ name }, at) => footer(`sheet${at}`, name));
  return markup`<!doctype html>
<html lang="${job.lang}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>@page { size: ${paper}; } ${new Markup(job.css)} ${footers}</style></head>
<body class="${paper}"><main class="${layout}">${printed.map((actor, at) => (layout === "foes" ? foe : sheet)(actor, job, at))}</main></body></html>
`.text;
}
