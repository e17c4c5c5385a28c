import { closest, followPointer } from "../interface/dom.ts";
import { element, icon, present } from "../interface/element.ts";
import { localize } from "../interface/host.ts";
import type { HeaderControl, Position, WindowOptions } from "./options.ts";

export interface WindowParts {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  controls: HTMLButtonElement;
  close: HTMLButtonElement;
  content: HTMLElement;
  resize: HTMLElement | undefined;
  /** On 14, the detached window that it is in. */
  windowId?: string | undefined;
}

function headerButton(action: string, iconName: string, label: string): HTMLButtonElement {
  const classes = `header-control icon fa-solid fa-${iconName}`;
  return element("button", {
    type: "button",
    class: classes,
    "data-action": action,
    "aria-label": label,
    "data-tooltip-text": label,
  });
}

export function buildWindow(frame: HTMLElement, options: WindowOptions): WindowParts {
  const emblem = icon(`window-icon ${options.icon || "hidden"}`);
  const title = element("h1", { class: "window-title", id: `${frame.id}-window-title` });
  const controls = headerButton("toggleControls", "ellipsis-vertical", "Toggle Controls");
  const close = headerButton("close", "xmark", "Close Window");
  const header = element("header", { class: "window-header" }, emblem, title, controls, close);
  const content = element(options.contentTag, { class: ["window-content", ...options.contentClasses].join(" ") });
  const resize = options.resizable ? element("div", { class: "window-resize-handle" }) : undefined;
  frame.setAttribute("aria-labelledby", title.id);
  frame.append(...present([header, element("menu", { class: "controls-dropdown" }), content, resize]));
  return { header, icon: emblem, title, controls, close, content, resize };
}

export function drawControls(frame: HTMLElement, toggle: HTMLElement, controls: HeaderControl[]): void {
  const entries = controls.map(({ action, icon: classes, label }) =>
    element("li", {}, element("button", { type: "button", "data-action": action }, icon(classes), localize(label))),
  );
  frame.querySelector(".controls-dropdown")?.replaceChildren(...entries);
  toggle.classList.toggle("hidden", entries.length === 0);
}

export function makeMovable(frame: HTMLElement, parts: WindowParts, move: (position: Position) => unknown): void {
  parts.header.addEventListener("pointerdown", (press) => {
    if (closest(press, "button, input, a, [data-action]")) return;
    const { left, top } = frame.getBoundingClientRect();
    followPointer(press, (dx, dy) => move({ left: left + dx, top: top + dy }));
  });
  parts.resize?.addEventListener("pointerdown", (press) => {
    press.preventDefault();
    const { width, height } = frame.getBoundingClientRect();
    followPointer(press, (dx, dy) => move({ width: width + dx, height: height + dy }));
  });
}

/** Sizes the frame and keeps it inside the viewport, centred if it has no place yet. */
export function place(frame: HTMLElement, wanted: Position): Position {
  const length = (size: Position["width"]): string => (typeof size === "number" ? `${size}px` : "");
  const within = (start: number | undefined, room: number): number =>
    Math.round(Math.max(0, Math.min(start ?? room / 2, room)));
  Object.assign(frame.style, { width: length(wanted.width), height: length(wanted.height) });
  const { innerWidth, innerHeight } = frame.ownerDocument.defaultView ?? window;
  const left = within(wanted.left, innerWidth - frame.offsetWidth);
  const top = within(wanted.top, innerHeight - frame.offsetHeight);
  Object.assign(frame.style, { left: `${left}px`, top: `${top}px` });
  return { ...wanted, left, top };
}

let highestLayer = 100;

export function raise(frame: HTMLElement): void {
  if (Number(frame.style.zIndex) !== highestLayer) frame.style.zIndex = String(++highestLayer);
}
