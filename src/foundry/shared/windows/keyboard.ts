const HINTED = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const TAB_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The element that has the focus, if a key rather than a click took it there. */
export function keyFocusIn(root: ParentNode): HTMLElement | null {
  return root.querySelector(":focus-visible:not(input[type=text])");
}

/** Makes a tab stop of each number whose working could otherwise be reached only by pointing at it. */
export function offerWorkings(part: HTMLElement): void {
  for (const host of part.querySelectorAll<HTMLElement>("[data-tooltip-html]:not(button, :has(button, input))")) {
    host.tabIndex = 0;
  }
}

function onKey(event: KeyboardEvent): void {
  const { key } = event;
  const target = event.target as HTMLElement;
  const step = target.role === "tab" && TAB_STEPS[key];
  const isPress = (key === "Enter" || key === " ") && target.matches("button, summary, [data-action]");
  // Foundry would take these to cycle through tokens, pan the map or pause the game.
  if (step || isPress || key === "Tab") event.stopPropagation();
  if (step) {
    const tabs = [...(target.parentElement?.children ?? [])] as HTMLElement[];
    const next = tabs.at((tabs.indexOf(target) + step) % tabs.length);
    next?.focus();
    next?.click();
  } else if (isPress && target.matches("a, img")) {
    event.preventDefault();
    target.click();
  }
}

/** Enter and Space press links that act as buttons, arrows turn tabs, and focus shows what hovering would. */
export function watchKeys(element: HTMLElement): void {
  element.addEventListener("keydown", onKey);
  element.addEventListener("focusin", () => {
    const host = keyFocusIn(element)?.closest<HTMLElement>(HINTED);
    if (host) game.tooltip.activate(host);
  });
  element.addEventListener("focusout", ({ target }) => {
    if (game.tooltip.element?.contains(target as Node)) game.tooltip.deactivate();
  });
}
