import { instances } from "../applications/application.ts";
import { confirmed } from "../applications/dialog.ts";
import { choicePairs, fieldInput, type Field } from "../applications/field-inputs.ts";
import { Panel } from "../applications/panel.ts";
import { request } from "../core/connection.ts";
import type { Data } from "./documents.ts";
import { formGroup, select, submitFooter, textButton } from "./dom.ts";
import { element, type Child } from "./element.ts";
import { host, localize, type Setting, type SettingMenu } from "./host.ts";
import { SidebarTab } from "./sidebar.ts";

function configurable(): [string, Setting][] {
  return [...host.game.settings.settings].filter(
    ([, { config, scope }]) => config && (scope !== "world" || host.game.user.isGM),
  );
}

function settingInput(name: string, { namespace, key, type, choices, range }: Setting): HTMLElement {
  const value = host.game.settings.get(namespace, key) as string | number | boolean;
  if (typeof type === "object") return fieldInput(type as Field, { name, value, choices, localize: true });
  if (type === Boolean) return element("input", { type: "checkbox", name, checked: Boolean(value) });
  const input = choices
    ? select(name, choicePairs(choices, { localize: true }), value)
    : element("input", { type: type === Number ? "number" : "text", name, value, step: "any", ...range });
  if (type === Number) input.dataset.dtype = "Number";
  return input;
}

function menuRow(menu: SettingMenu): HTMLElement {
  const label = localize(menu.label ?? "");
  const button = textButton(label, "sliders", () => new menu.type().render({ force: true }));
  button.ariaLabel = label;
  return formGroup(localize(menu.name ?? ""), button, localize(menu.hint ?? ""));
}

async function saveSettings(_event: Event, _form: HTMLFormElement, { object }: { object: Data }): Promise<void> {
  const { settings } = host.game;
  const changed = configurable().filter(([name, { namespace, key }]) => object[name] !== settings.get(namespace, key));
  for (const [name, { namespace, key }] of changed) await settings.set(namespace, key, object[name]);
  const scopes = changed.filter(([, setting]) => setting.requiresReload).map(([, { scope }]) => scope);
  if (scopes.length > 0) void SettingsConfig.reloadConfirm({ world: scopes.includes("world") });
}

export class SettingsConfig extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 620 },
    form: { handler: saveSettings, closeOnSubmit: true },
  };

  /** With `world`, every other client reloads too. */
  static async reloadConfirm({ world = false } = {}): Promise<void> {
    if (!(await confirmed("Reload Application?", "Some changes take effect only after a reload. Reload now?"))) return;
    if (world && host.game.user.can("SETTINGS_MODIFY")) await request("reloadOthers", null);
    location.reload();
  }

  protected override draw(): Child[] {
    const menus = [...host.game.settings.menus.values()].filter((menu) => !menu.restricted || host.game.user.isGM);
    const rows = configurable().map(([name, setting]) =>
      formGroup(localize(setting.name ?? name), settingInput(name, setting), localize(setting.hint ?? "")),
    );
    return [...menus.map(menuRow), ...rows, submitFooter("Save Changes")];
  }
}

export class Settings extends SidebarTab {
  static override tabName = "settings";

  protected override draw(): Child[] {
    const { system, version } = host.game;
    const fact = (label: string, value: string, kind: string): HTMLElement =>
      element(
        "div",
        { class: kind },
        element("span", { class: "label" }, label),
        element("span", { class: "value" }, value),
      );
    const configure = (): unknown => (instances.get("settings-config") ?? new SettingsConfig()).render({ force: true });
    return [
      element(
        "section",
        { class: "info" },
        fact(system.title, system.version, "system"),
        fact("Imitated Foundry build", version, "build"),
      ),
      element("section", { class: "settings flexcol" }, textButton("Game Settings", "gears", configure)),
    ];
  }
}
