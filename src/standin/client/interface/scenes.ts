import type { SceneDocument } from "./documents.ts";
import { textButton } from "./dom.ts";
import { element, type Child } from "./element.ts";
import { byName, documentIcon } from "./entries.ts";
import { host, onDocumentChange } from "./host.ts";
import { SidebarTab } from "./sidebar.ts";

function sceneRow(scene: SceneDocument): HTMLElement {
  return element(
    "li",
    { class: "directory-item entry", "data-entry-id": scene.id },
    documentIcon("Scene"),
    element("span", { class: "entry-name" }, scene.name),
    scene.active ? element("strong", {}, "Active") : textButton("Activate", "bullseye", () => scene.activate()),
  );
}

/** Lets a GM choose the scene that everyone sees. */
export class SceneDirectory extends SidebarTab {
  static override tabName = "scenes";

  override _onFirstRender(): Promise<void> {
    onDocumentChange(["Scene"], () => this.redrawSoon());
    return Promise.resolve();
  }

  protected override draw(): Child[] {
    if (!host.game.user.isGM) return [];
    const rows = host.game.scenes.contents.toSorted(byName).map(sceneRow);
    if (rows.length === 0) return [element("p", { class: "hint" }, "This world has no scenes yet.")];
    return [element("ol", { class: "directory-list plain" }, ...rows)];
  }
}
