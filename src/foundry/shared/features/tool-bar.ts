import { attempt, escapeHtml, t } from "../adapter/text.ts";
import { activeRuleset } from "../rulesets/active-ruleset.ts";
import { featuresOf, type Feature, type Sidebar, type Tool } from "../rulesets/ruleset.ts";
import type { PartyTool } from "./party/party-tool.ts";

function opening(tool: PartyTool): Tool {
  const open = async (): Promise<unknown> => (await import("./party/party-window.ts")).PartyWindow.open(tool);
  return { label: `XRPG.Tool.${tool.id}.title`, icon: tool.icon, open };
}

function buttonFor({ label, icon, open }: Tool): HTMLElement {
  const button = document.createElement("button");
  button.type = "button";
  button.innerHTML = `<i class="fa-solid fa-${icon}" inert></i>${escapeHtml(t(label))}`;
  button.addEventListener("click", () => void attempt(open));
  return button;
}

function drawTools(directory: HTMLElement, sidebar: Sidebar): void {
  const tools = featuresOf(activeRuleset())
    .flatMap((feature) => [...(feature.partyTools ?? []).map(opening), ...(feature.tools ?? [])])
    .filter(({ players, sidebars = ["actors"] }) => (players || game.user.isGM) && sidebars.includes(sidebar));
  // A redraw of the list alone leaves the header in place.
  directory.querySelector(".xrpg-tool-bar")?.remove();
  if (!tools.length) return;
  const bar = document.createElement("div");
  bar.className = "xrpg-tool-bar";
  bar.append(...tools.map(buttonFor));
  // A user who can create nothing may have no row of Foundry's own buttons.
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.after(bar);
  else directory.querySelector("header")?.prepend(bar);
}

/** Puts the buttons that open this game's tools at the top of the Actors and Compendium sidebars. */
export const toolBar: Feature = {
  init() {
    Hooks.on("renderActorDirectory", (_, directory) => drawTools(directory, "actors"));
    Hooks.on("renderCompendiumDirectory", (_, directory) => drawTools(directory, "compendium"));
  },
};
