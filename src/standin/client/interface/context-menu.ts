import { textButton } from "./dom.ts";
import { element, region } from "./element.ts";

export type MenuEntry = [label: string, icon: string, action: () => unknown];

export function offerMenu(anchor: HTMLElement, entries: (event: MouseEvent) => (MenuEntry | false)[]): void {
  anchor.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const items = entries(event).filter((entry) => entry !== false);
    if (items.length === 0) return;
    const menu = region("context-menu");
    const buttons = items.map(([label, icon, action]) =>
      textButton(label, icon, () => {
        menu.hidden = true;
        return action();
      }),
    );
    for (const button of buttons) button.role = "menuitem";
    menu.replaceChildren(element("div", {}, ...buttons));
    menu.hidden = false;
    menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
    buttons[0]?.focus();
    document.addEventListener("click", () => (menu.hidden = true), { once: true, capture: true });
  });
}
