import { notifications } from "./notifications.ts";
import { element, icon } from "./element.ts";

/** Runs what a user asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notifications.error(error instanceof Error ? error : String(error));
  }
}

function onClick(control: HTMLButtonElement, action: (event: MouseEvent) => unknown): HTMLButtonElement {
  control.addEventListener("click", (event) => {
    event.stopPropagation();
    void attempt(() => action(event));
  });
  return control;
}

export function textButton(label: string, iconName: string, action: (event: MouseEvent) => unknown): HTMLButtonElement {
  return onClick(element("button", { type: "button" }, icon(`fa-solid fa-${iconName}`), label), action);
}

export function iconButton(label: string, iconName: string, action: (event: MouseEvent) => unknown): HTMLButtonElement {
  const attributes = { type: "button", class: "icon-button", "aria-label": label, "data-tooltip-text": label };
  return onClick(element("button", attributes, icon(`fa-solid fa-${iconName}`)), action);
}

export function toggleButton(
  label: string,
  iconName: string,
  pressed: boolean,
  action: () => unknown,
): HTMLButtonElement {
  return Object.assign(iconButton(label, iconName, action), { ariaPressed: String(pressed) });
}

let groupCount = 0;

/** A labelled row of a form. */
export function formGroup(label: string, input: HTMLElement, hint?: string): HTMLElement {
  input.id ||= `field-${++groupCount}`;
  return element(
    "div",
    { class: "form-group" },
    element("label", { for: input.id }, label),
    element("div", { class: "form-fields" }, input),
    hint && element("p", { class: "hint" }, hint),
  );
}

export function select(name: string | undefined, choices: [unknown, string][], selected?: unknown): HTMLSelectElement {
  const options = choices.map(([value, label]) =>
    element("option", { value: String(value), selected: String(value) === String(selected) }, label),
  );
  return element("select", { name }, ...options);
}

export function submitFooter(label: string): HTMLElement {
  const button = element("button", { type: "submit" }, icon("fa-solid fa-floppy-disk"), label);
  return element("footer", { class: "form-footer" }, button);
}

/** The nearest element at or above an event's target that matches. */
export function closest(event: Event, selector: string): HTMLElement | null {
  // An element in a detached window is no instance of this window's `Element`.
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function isTyping(event: Event): boolean {
  return closest(event, "input, textarea, select, [contenteditable=true]") !== null;
}

/** Follows the pointer from a press until its release, reporting how far it has moved. */
export function followPointer(
  press: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onRelease?: (dx: number, dy: number) => void,
): void {
  const held = new AbortController();
  const offset = (event: PointerEvent): [number, number] => [
    event.clientX - press.clientX,
    event.clientY - press.clientY,
  ];
  window.addEventListener("pointermove", (event) => onMove(...offset(event)), held);
  window.addEventListener(
    "pointerup",
    (event) => {
      held.abort();
      onRelease?.(...offset(event));
    },
    held,
  );
}
