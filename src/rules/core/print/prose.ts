import { decodeHTML } from "entities/decode";

/** The name of what a link leads to. */
export type NameOf = (uuid: string) => string;

/** `@UUID[…]`, `@Roll[…]` and their like, or an inline roll. Either may have a `{label}`. */
const LINK = /(?:@(\w+)\[([^[\]]*)\]|\[\[(?:\/\w+ )?((?:[^[\]]|\[[^[\]]*\])*)\]\])(?:\{([^{}]*)\})?/g;

/** `feat pp difficulty=7` is "PP (difficulty 7)". */
function rollText(words: string): string {
  const [card = "", ref = card, ...choices] = words.trim().split(/\s+/);
  const name =
    ref.length > 3 ? ref.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase()) : ref.toUpperCase();
  return choices.length ? `${name} (${choices.join(", ").replaceAll("=", " ")})` : name;
}

function withoutLinks(text: string, nameOf: NameOf): string {
  return text.replace(LINK, (_, kind?: string, target = "", formula = "", label?: string) => {
    if (label) return label;
    if (!kind) return formula;
    if (kind === "Roll") return rollText(target);
    // A document is named by its id, and the older links may name it in words.
    const [uuid = ""] = target.split(/[# ]/);
    return kind === "UUID" || /(^|\.)\w{16}$/.test(uuid) ? nameOf(uuid) : target;
  });
}

/** Rich text as plain paragraphs, without its secret sections. */
export function paragraphsOf(html: string, nameOf: NameOf): string[] {
  let text = "";
  let secretDepth = 0;
  for (const piece of html.split(/(<[^<>]*>)/)) {
    if (/^<section\b/i.test(piece) && (secretDepth || /\bsecret\b/.test(piece))) secretDepth++;
    else if (secretDepth) secretDepth -= Number(/^<\/section/i.test(piece));
    else if (!/^<.*>$/s.test(piece)) text += piece.replace(/\s+/g, " ");
    else if (/^<\/?(p|br|hr|li|h\d|div|tr|section|blockquote|pre|d[td])\b/i.test(piece)) text += "\n";
    else if (/^<t[dh]\b/i.test(piece)) text += " ";
  }
  return withoutLinks(decodeHTML(text), nameOf)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
