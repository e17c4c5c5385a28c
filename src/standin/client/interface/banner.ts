import type { Greeting } from "../../common/protocol.ts";
import { askFor } from "../applications/dialog.ts";
import { request } from "../core/connection.ts";
import { formGroup, iconButton, select, textButton } from "./dom.ts";
import { element, icon, present, region } from "./element.ts";
import { byName } from "./entries.ts";
import { host, onDocumentChange } from "./host.ts";

const THEME_KEY = "standin.theme";

function addressWith(key: string, value: string): string {
  const url = new URL(location.href);
  url.searchParams.set(key, value);
  return url.search;
}

function setTheme(theme: string): void {
  document.body.classList.toggle("theme-light", theme === "light");
  document.body.classList.toggle("theme-dark", theme !== "light");
}

export function applyTheme(): void {
  setTheme(new URLSearchParams(location.search).get("theme") ?? localStorage.getItem(THEME_KEY) ?? "dark");
}

function switchTheme(): void {
  const theme = document.body.classList.contains("theme-dark") ? "light" : "dark";
  localStorage.setItem(THEME_KEY, theme);
  history.replaceState(null, "", addressWith("theme", theme));
  setTheme(theme);
}

async function chooseCharacter(): Promise<void> {
  const { actors, user } = host.game;
  const owned = actors.contents.filter(({ isOwner }) => isOwner).sort(byName);
  const choices = owned.map(({ id, name }): [string, string] => [id, name]);
  const input = select("character", [["", "None"], ...choices], user.character?.id);
  const hint = "You can choose any actor that you own. With no token selected, you roll and speak as this one.";
  const answer = await askFor("Choose Character", "Choose", formGroup("Character", input, hint));
  if (answer) await user.update({ character: answer.character || null });
}

async function switchWorld({ all, open }: Greeting["worlds"]): Promise<void> {
  const choices = all.map((name): [string, string] => [name, name]);
  const hint = "Every tab reloads. Each world stays as you leave it, until the preview stops.";
  const answer = await askFor("Switch World", "Switch", formGroup("World", select("world", choices, open), hint));
  if (answer && answer.world !== open) await request("switchWorld", { name: String(answer.world) });
}

/** A button that opens one dialog, however often it is pressed. */
function dialogButton(label: string, iconName: string, ask: () => Promise<void>): HTMLButtonElement {
  let asking: Promise<void> | undefined;
  return textButton(label, iconName, () => (asking ??= ask().finally(() => (asking = undefined))));
}

function currentUser(): HTMLElement {
  const { user } = host.game;
  const name = element("span", { class: "user-name" });
  const showName = (): void =>
    void (name.textContent = user.character ? `${user.name} as ${user.character.name}` : user.name);
  onDocumentChange(["User", "Actor"], showName);
  showName();
  return element("span", { class: "current-user" }, icon("fa-solid fa-circle-user"), name);
}

export function drawBanner(worlds: Greeting["worlds"]): void {
  const { system, user, users, release } = host.game;
  const others = users.contents.filter(({ id }) => id !== user.id);
  const links = others.map(({ name }) => element("a", { href: addressWith("user", name), target: "_blank" }, name));
  document.title = `${system.title} preview: ${user.name}`;
  region("banner").replaceChildren(
    ...present([
      element("strong", {}, system.title),
      element(
        "span",
        { class: "notice" },
        `This is a preview, not Foundry VTT. It imitates part of v${release.generation}.`,
      ),
      currentUser(),
      dialogButton("Choose Character", "masks-theater", chooseCharacter),
      user.isGM && worlds.all.length > 1 && dialogButton("Switch World", "globe", () => switchWorld(worlds)),
      element("nav", { "aria-label": "Other users" }, links.length > 0 && "Open a tab as", ...links),
      iconButton("Switch between light and dark", "circle-half-stroke", switchTheme),
    ]),
  );
}

/** The join screen. The choice goes into the address, so a reload keeps the seat. */
export function chooseUser(users: { id: string; name: string }[]): Promise<string> {
  applyTheme();
  return new Promise((resolve) => {
    const seats = users.map(({ id, name }) => {
      const seat = element("button", { type: "button" }, icon("fa-solid fa-circle-user"), name);
      seat.addEventListener("click", () => {
        history.replaceState(null, "", addressWith("user", name));
        screen.remove();
        resolve(id);
      });
      return seat;
    });
    const note = "This is a preview, not Foundry VTT. To play both sides, join again in another tab.";
    const screen = element(
      "main",
      { id: "join" },
      element("section", {}, element("h1", {}, "Take a seat"), element("p", {}, note), ...seats),
    );
    document.body.append(screen);
  });
}
