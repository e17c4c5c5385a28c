import Handlebars from "handlebars";
import type { Greeting } from "../../common/protocol.ts";
import { instances, type ApplicationV2 } from "../applications/application.ts";
import { registerHelpers } from "../applications/helpers.ts";
import { ProseMirrorElement } from "../applications/prose-mirror.ts";
import { SecretBlockElement } from "../applications/secret-block.ts";
import { activateEnrichedText } from "../applications/text-editor.ts";
import { startBoard } from "../board/board.ts";
import { canvas } from "../board/index.ts";
import { strict } from "../core/strict.ts";
import { applyTheme, drawBanner } from "./banner.ts";
import { ChatLog } from "./chat-log.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { CompendiumDirectory } from "./compendium.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./directories.ts";
import { host } from "./host.ts";
import { Hotbar } from "./hotbar.ts";
import { keybindings, keyboard, startKeyboard } from "./keyboard.ts";
import { notifications } from "./notifications.ts";
import { SceneDirectory } from "./scenes.ts";
import { Settings } from "./settings.ts";
import { drawSidebar, sidebar } from "./sidebar.ts";
import { TooltipManager } from "./tooltip.ts";

export { createDocumentDialog } from "../applications/document-dialogs.ts";
export { registerSheet, sheetClassFor } from "../applications/sheet-registry.ts";
export { chooseUser } from "./banner.ts";
export { renderMessage } from "./message.ts";
export { canvas };

const PANELS = {
  chat: ChatLog,
  combat: CombatTracker,
  scenes: SceneDirectory,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
  hotbar: Hotbar,
};

type Panels = { [Name in keyof typeof PANELS]?: InstanceType<(typeof PANELS)[Name]> };

/** Each panel is undefined until the interface starts, after `setup`. */
const panels: Panels = Object.fromEntries(Object.keys(PANELS).map((name) => [name, undefined]));

export const ui = strict(
  "ui",
  Object.assign(panels, {
    notifications: strict("ui.notifications", notifications),
    sidebar: strict("ui.sidebar", sidebar),
  }),
);

/** Runs before `init`, once `game` and `CONFIG` are globals. */
export function installInterface(): void {
  applyTheme();
  registerHelpers();
  activateEnrichedText();
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("secret-block", SecretBlockElement);
  Object.assign(globalThis, { Handlebars });
  Object.assign(host.CONFIG.ui, PANELS);
  Object.assign(host.game, {
    tooltip: new TooltipManager(),
    keyboard: strict("game.keyboard", keyboard),
    keybindings: strict("game.keybindings", keybindings),
  });
}

/** Escape closes the foremost window, or with none open lets go of the selected tokens. */
function dismiss(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  const menu = document.querySelector<HTMLElement>("#context-menu:not([hidden])");
  const layer = (application: ApplicationV2): number => Number(application.element.style.zIndex);
  const [foremost] = [...instances.values()].filter(({ hasFrame }) => hasFrame).sort((a, b) => layer(b) - layer(a));
  if (menu) menu.hidden = true;
  else if (foremost) void foremost.close({ closeKey: true });
  else canvas.tokens?.releaseAll();
}

export async function startInterface(worlds: Greeting["worlds"]): Promise<void> {
  drawBanner(worlds);
  drawSidebar();
  startKeyboard();
  window.addEventListener("keydown", dismiss);
  const built = Object.keys(PANELS).map(
    (name) => [name, new (host.CONFIG.ui[name] as typeof ApplicationV2)()] as const,
  );
  Object.assign(panels, Object.fromEntries(built));
  startBoard();
  await Promise.all(built.map(([, panel]) => panel.render({ force: true })));
  sidebar.changeTab("chat");
}
