import { Panel } from "../applications/panel.ts";
import type { ApplicationOptions } from "../applications/options.ts";
import type { Data } from "./documents.ts";
import { iconButton } from "./dom.ts";
import { element, region } from "./element.ts";
import { host } from "./host.ts";

const TABS = [
  ["chat", "Chat", "comments"],
  ["combat", "Combat", "hand-fist"],
  ["scenes", "Scenes", "map"],
  ["actors", "Actors", "user"],
  ["items", "Items", "suitcase"],
  ["journal", "Journal", "book-open"],
  ["compendium", "Compendium", "book-atlas"],
  ["settings", "Settings", "gears"],
] as const;

export const sidebar = {
  changeTab(tab: string): void {
    for (const link of document.querySelectorAll<HTMLElement>("#sidebar-tabs > button"))
      link.ariaSelected = String(link.dataset.tab === tab);
    for (const panel of document.querySelectorAll("#sidebar-content > *"))
      panel.classList.toggle("active", panel.id === tab);
  },
};

export function drawSidebar(): void {
  for (const [name, label, icon] of TABS) {
    const link = iconButton(label, icon, () => sidebar.changeTab(name));
    link.role = "tab";
    link.dataset.tab = name;
    if (name !== "scenes" || host.game.user.isGM) region("sidebar-tabs").append(link);
    region("sidebar-content").append(element("section", { id: name }));
  }
}

export abstract class SidebarTab extends Panel {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  #redrawDue = false;

  override _initializeApplicationOptions(options: Data): ApplicationOptions {
    return { ...super._initializeApplicationOptions(options), id: (this.constructor as typeof SidebarTab).tabName };
  }

  activate(): void {
    sidebar.changeTab(this.id);
  }

  /** A batch of changes costs one redraw. */
  protected redrawSoon(): void {
    if (this.#redrawDue) return;
    this.#redrawDue = true;
    setTimeout(() => {
      this.#redrawDue = false;
      void this.render();
    });
  }
}
