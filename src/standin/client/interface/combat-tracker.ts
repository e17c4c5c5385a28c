import { CONFIG } from "../core/config.ts";
import type { CombatantDocument, CombatDocument } from "./documents.ts";
import { closest, iconButton, textButton, toggleButton } from "./dom.ts";
import { classNames, element, type Child } from "./element.ts";
import { host, onDocumentChange } from "./host.ts";
import { SidebarTab } from "./sidebar.ts";

function initiativeOf(combat: CombatDocument, { initiative, isOwner, id }: CombatantDocument): Child {
  if (initiative !== null) return element("span", {}, String(Number(initiative.toFixed(2))));
  return isOwner && iconButton("Roll Initiative", "dice-d20", () => combat.rollInitiative([id]));
}

async function toggleDefeated(combatant: CombatantDocument): Promise<void> {
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED ?? "", { overlay: true, active });
}

function combatantRow(combat: CombatDocument, combatant: CombatantDocument): HTMLElement {
  const { id, name, img, hidden, isDefeated, actor } = combatant;
  const active = combat.started && combat.combatant?.id === id;
  const controls = host.game.user.isGM
    ? [
        toggleButton("Toggle Visibility", "eye-slash", hidden, () => combatant.update({ hidden: !hidden })),
        toggleButton("Mark Defeated", "skull", isDefeated, () => toggleDefeated(combatant)),
        iconButton("Remove Combatant", "trash", () => combatant.delete()),
      ]
    : [];
  const row = element(
    "li",
    {
      class: classNames("combatant", active && "active", hidden && "hide", isDefeated && "defeated"),
      "data-combatant-id": id,
    },
    element("img", { class: "token-image", src: img, alt: "" }),
    element(
      "div",
      { class: "token-name" },
      element("strong", { class: "name" }, name),
      element("div", { class: "combatant-controls" }, ...controls),
    ),
    element("div", { class: "token-initiative" }, initiativeOf(combat, combatant)),
  );
  row.addEventListener("dblclick", (event) => {
    if (!closest(event, "button") && actor?.visible) void actor.sheet?.render({ force: true });
  });
  return row;
}

function turnControls(combat: CombatDocument): Child[] {
  if (!host.game.user.isGM)
    return [combat.started && combat.combatant?.isOwner && textButton("End Turn", "check", () => combat.nextTurn())];
  if (!combat.started)
    return [
      textButton("Begin Combat", "play", () => combat.startCombat()),
      iconButton("Delete Encounter", "trash", () => combat.delete()),
    ];
  return [
    iconButton("Previous Turn", "arrow-left", () => combat.previousTurn()),
    textButton("End Combat", "xmark", () => combat.endCombat()),
    iconButton("Next Turn", "arrow-right", () => combat.nextTurn()),
    iconButton("Next Round", "forward-step", () => combat.nextRound()),
  ];
}

export class CombatTracker extends SidebarTab {
  static override tabName = "combat";

  get viewed(): CombatDocument | null {
    return host.game.combat ?? null;
  }

  override _onFirstRender(): Promise<void> {
    onDocumentChange(["Combat", "Combatant", "Token", "Actor", "ActiveEffect"], () => this.redrawSoon());
    return Promise.resolve();
  }

  protected override draw(): Child[] {
    const combat = this.viewed;
    const { isGM } = host.game.user;
    const title = combat ? (combat.started ? `Round ${combat.round}` : "Not Started") : "No Encounter";
    const rows =
      combat?.turns.filter(({ visible }) => visible).map((combatant) => combatantRow(combat, combatant)) ?? [];
    return [
      element(
        "header",
        { class: "combat-tracker-header" },
        element(
          "div",
          { class: "encounter-controls" },
          element("strong", { class: "encounter-title" }, title),
          combat && isGM && iconButton("Roll All", "dice", () => combat.rollAll()),
        ),
      ),
      !combat && element("p", { class: "hint empty" }, "Right-click a token and choose Toggle Combat to start one."),
      element("ol", { class: "combat-tracker plain" }, ...rows),
      element("nav", { class: "combat-controls", "aria-label": "Turns" }, ...(combat ? turnControls(combat) : [])),
    ];
  }
}
