/** Where each of Foundry's links and inline rolls, and a web address, can be cut in two. */
const CUTS = /(?<=[[@&:])|(?<=www)/i;

/** Foundry finds links within each text node of a message, so users' text stays text once those are cut up. */
export function withoutLinks(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const node of [body, ...body.querySelectorAll("*")].flatMap(({ childNodes }) => [...childNodes])) {
    const parts = node instanceof Text ? node.data.split(CUTS) : [];
    if (parts.length < 2) continue;
    node.replaceWith(...parts.map((textContent) => Object.assign(document.createElement("span"), { textContent })));
  }
  return body.innerHTML;
}
