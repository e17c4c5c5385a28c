import morphdom from "morphdom";
import { attempt } from "../adapter/text.ts";
import { guardClicks } from "./clicks.ts";
import type { FormControl } from "./controls.ts";
import { offerWorkings, watchKeys } from "./keyboard.ts";

/** Marks a control that holds text which the user has not finished. */
const TYPING = "data-typing";
/** Marks a control whose state may differ from its markup, so that the next redraw resets it. */
const TOUCHED = "data-touched";

/** For each control, how many of its values are on their way to the server. No redraw may put the old one back. */
const saving = new WeakMap<HTMLElement, number>();

/** An editor builds its own children. It is swapped whole, and never while it holds text that is not saved. */
function patchEditor(old: HTMLElement, fresh: HTMLElement): void {
  const [saved, live] = [fresh.dataset.editor, old.querySelector<HTMLInputElement>("prose-mirror")?.value];
  if (saved === old.dataset.editor) return;
  const isUnsaved = old.hasAttribute("data-used") && live !== old.dataset.editor;
  if (live !== saved && !isUnsaved) old.replaceChildren(...fresh.childNodes);
  old.dataset.editor = saved;
}

/** Asked of every node on the sheet, where `dataset` would make an object for each. */
function keyOf(node: Node): string | undefined {
  return (node as Partial<Element>).getAttribute?.("data-key") ?? undefined;
}

function shouldUpdate(old: HTMLElement, fresh: HTMLElement): boolean {
  const isInUse = old.hasAttribute(TYPING) || saving.get(old);
  if (fresh.hasAttribute("data-same") || isInUse || old.isEqualNode(fresh)) return false;
  if (old.tagName === "DETAILS") fresh.toggleAttribute("open", old.hasAttribute("open"));
  // Foundry's elements within rich text add children of their own, which patching would strip.
  if (old.getAttribute("data-prose")) old.replaceChildren(...fresh.childNodes);
  else if (!old.hasAttribute("data-editor")) return true;
  else patchEditor(old, fresh);
  return false;
}

/**
 * Patches parts that are already on screen and returns the rest for Foundry to insert. Patching keeps focus, scroll,
 * half-typed text and the button under a pressed mouse, and spares the browser laying out what has not changed.
 */
export function patchParts(parts: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  const absent = Object.entries(parts).filter(([id, fresh]) => {
    offerWorkings(fresh);
    const old = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
    if (!old) return true;
    old.className = fresh.className;
    morphdom(old, fresh, {
      childrenOnly: true,
      getNodeKey: keyOf,
      onBeforeElUpdated: shouldUpdate,
    });
    return false;
  });
  return Object.fromEntries(absent);
}

/** Tracks typing, keys and clicks. */
export function watchInput(element: HTMLElement): void {
  element.addEventListener("input", ({ target }) => {
    if ((target as HTMLElement).matches("input[type=text], input[type=search], textarea"))
      (target as HTMLElement).setAttribute(TYPING, "");
  });
  element.addEventListener("focusout", ({ target }) => (target as HTMLElement).removeAttribute(TYPING));
  watchKeys(element);
  guardClicks(element);
}

/** Takes a control's new value. Resolves to whether it was accepted; if not, the user has been told why. */
export async function commit(control: FormControl, take: () => unknown): Promise<boolean> {
  control.removeAttribute(TYPING);
  control.setAttribute(TOUCHED, "");
  saving.set(control, (saving.get(control) ?? 0) + 1);
  const accepted = await attempt(async () => {
    await take();
    return true;
  }).finally(() => saving.set(control, (saving.get(control) ?? 1) - 1));
  return accepted ?? false;
}
