/** What each click of a quick series counts on: steppers, which say so, and the browser's own controls. */
const REPEATING = "[data-repeats], input, select, textarea, summary, prose-mirror";
const OURS = ".xrpg, .xrpg-tool-bar";

interface Framed {
  readonly element?: HTMLElement;
  bringToFront(): void;
}

/** The first click of the present series. */
let first: { isOurs: boolean; repeats?: string } | undefined;
/** The window that was in front before the present press raised another. */
let front: Framed | undefined;

/** Tells a repeating control from any other that may take its place, though a redraw may have replaced either. */
function repeatingAt(target: HTMLElement): string | undefined {
  const control = target.closest<HTMLElement>(REPEATING) ?? target.closest("label")?.control;
  if (!control) return undefined;
  const { action, id, path, by, step } = control.dataset;
  const row = control.closest<HTMLElement>("[data-key]")?.dataset.key;
  return [row, control.tagName, control.getAttribute("name"), action, id, path, by, step].join();
}

function isStray({ target, detail }: MouseEvent): boolean {
  // A key press and a script's click are no part of a series.
  if (!detail || !(target as Partial<Element>).closest) return false;
  const element = target as HTMLElement;
  const click = { isOurs: Boolean(element.closest(OURS)), repeats: repeatingAt(element) };
  if (detail === 1) first = click;
  const isRepeat = click.repeats !== undefined && click.repeats === first?.repeats;
  return detail > 1 && !isRepeat && (click.isOurs || Boolean(first?.isOurs));
}

function noteFront(): void {
  const layerOf = ({ element }: Framed): number => Number(element?.style.zIndex) || 0;
  [front] = [...foundry.applications.instances.values()].sort((a, b) => layerOf(b) - layerOf(a));
}

/** The window that the first click has opened keeps its place in front, and the focus. */
function keepFront(event: MouseEvent): void {
  if (!isStray(event)) return;
  if ((event.target as HTMLElement).closest("a, button")) event.preventDefault();
  if (front?.element?.style.zIndex) front.bringToFront();
}

function dropStray(event: MouseEvent): void {
  if (!isStray(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Drops the second click of a double click, on anything of ours and on whatever our first click has uncovered.
 * Only a control that repeats, and is still the one under the pointer, takes it. One call serves a whole page;
 * a window calls it for itself, since it may be moved to a page of its own.
 */
export function guardClicks(element: HTMLElement): void {
  const guardPage = (): void => {
    const page = element.ownerDocument;
    page.addEventListener("pointerdown", noteFront, true);
    page.addEventListener("mousedown", keepFront, true);
    page.addEventListener("click", dropStray, true);
  };
  guardPage();
  element.addEventListener("pointerdown", guardPage, true);
}

/** A copy of a control, within copies of its ancestors, which no redraw can change while its click waits its turn. */
export function asClicked(control: HTMLElement): HTMLElement {
  const copy = control.cloneNode() as HTMLElement;
  if (control.parentElement && !control.matches(OURS)) asClicked(control.parentElement).append(copy);
  return copy;
}
