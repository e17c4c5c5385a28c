/** Version 14's detached browser windows, by id. */
const pages = new Map<string, Window>();

/** Opens a browser window with the main one's styles. */
export function openDetached(id: string): void {
  const page = open("", id, "width=1000,height=850");
  if (!page) throw new Error("The browser blocked a detached window.");
  const base = Object.assign(page.document.createElement("base"), { href: document.baseURI });
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((one) => one.cloneNode(true));
  page.document.head.append(base, ...styles);
  page.document.body.className = document.body.className;
  pages.set(id, page);
}

/** The body of a detached window or, with no id, of the main one. */
export function bodyOf(windowId?: string): HTMLElement {
  return (pages.get(windowId ?? "")?.document ?? document).body;
}
