import { icon } from "../adapter/system.ts";
import { render } from "../adapter/templates.ts";
import { attempt, t } from "../adapter/text.ts";
import { participantOf, seen } from "../history/participants.ts";
import { activeRuleset } from "../rulesets/active-ruleset.ts";
import { guardClicks } from "../windows/clicks.ts";
import { keyFocusIn, watchKeys } from "../windows/keyboard.ts";
import { fightOf, isPaused, knowsCombatant, turnOrder } from "./fight.ts";
import { knowsInitiative, knowsTurns } from "./private-initiative.ts";
import { seenFight } from "./seen-fight.ts";
import type { Fight, RowNote } from "./turn-order.ts";

/** A combatant's name and picture as this user may see them. */
export function seenCombatant(combatant: Combatant.Implementation): { name: string; img: string } {
  const { actor, token, name = "", img } = combatant;
  if (knowsCombatant(combatant)) return { name, img: img ?? "" };
  return actor ? seen(participantOf(actor, token ?? undefined)) : { name: t("XRPG.Card.unknown"), img: icon("hood") };
}

function disguise(row: HTMLElement, combatant: Combatant.Implementation): void {
  const { name, img } = seenCombatant(combatant);
  row.querySelector(".name")?.replaceChildren(name);
  row.querySelector(".token-resource")?.remove();
  Object.assign(row.querySelector(".token-image") ?? {}, { src: img, alt: name });
}

function annotate(row: HTMLElement, { text, bar }: RowNote): void {
  const note = Object.assign(row.ownerDocument.createElement("span"), { textContent: text });
  note.className = "xrpg-turn-note";
  note.style.setProperty("--bar", String(bar ?? 0));
  row.querySelector(".name")?.after(note);
}

const latest = new WeakMap<HTMLElement, Fight | undefined>();
/** The button of each tracker's panel that had the keyboard's focus when a redraw removed it. */
const focused = new WeakMap<HTMLElement, HTMLElement | null>();

/** Gives the focus to the same button of the new panel, or else its first. */
function keepFocus(root: HTMLElement, section: HTMLElement): void {
  const old = focused.get(root);
  focused.delete(root);
  section.addEventListener("focusin", () => focused.set(root, keyFocusIn(section)));
  section.addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => focused.get(root) === target && section.isConnected && focused.delete(root)),
  );
  if (!old || root.ownerDocument.activeElement !== root.ownerDocument.body) return;
  const buttons = [...section.querySelectorAll<HTMLElement>("button:enabled")];
  const isSame = ({ dataset }: HTMLElement): boolean => JSON.stringify(dataset) === JSON.stringify(old.dataset);
  (buttons.find(isSame) ?? buttons[0])?.focus();
}

async function drawPanel(root: HTMLElement, fight?: Fight): Promise<void> {
  const { panel } = turnOrder();
  latest.set(root, fight);
  const html = panel && fight?.round ? await render(panel.template, await panel.context(fight)) : "";
  if (latest.get(root) !== fight) return;
  root.querySelector(".xrpg-fight")?.remove();
  if (!html || !fight) return void focused.delete(root);
  const section = Object.assign(root.ownerDocument.createElement("section"), { innerHTML: html });
  section.className = "xrpg xrpg-fight";
  section.dataset.game = activeRuleset().id;
  watchKeys(section);
  guardClicks(section);
  section.addEventListener("click", ({ target }) => {
    const button = (target as HTMLElement).closest<HTMLElement>("[data-fight-action]");
    if (!button) return;
    void attempt(() => panel?.clicked(button.dataset.fightAction ?? "", button, fightOf(fight.combat)));
  });
  root.querySelector(".combat-tracker")?.before(section);
  keepFocus(root, section);
}

/** Lays the ruleset's notes over Foundry's tracker. Foes are disguised at once, before the page is painted. */
export function drawTracker(combat: Combat.Implementation | null | undefined, root: HTMLElement): Promise<void> {
  if (!combat) return drawPanel(root);
  const [order, fight] = [turnOrder(), seenFight(fightOf(combat))];
  const fighters = new Map(fight.fighters.map((fighter) => [fighter.id, fighter]));
  const [noteFor, paused] = [order.notes?.(fight), isPaused(combat)];
  for (const old of root.querySelectorAll(".xrpg-turn-note")) old.remove();
  for (const row of root.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const id = row.dataset.combatantId ?? "";
    const [combatant, fighter] = [combat.combatants.get(id), fighters.get(id)];
    if (!combatant || !fighter) continue;
    const note = !paused && knowsTurns(combatant) && noteFor?.(fighter);
    if (id === fight.slot?.id) row.classList.add("active");
    if (!knowsCombatant(combatant)) disguise(row, combatant);
    if (!knowsInitiative(combatant))
      row.querySelector(".token-initiative")?.replaceChildren(combatant.initiative === null ? "" : "?");
    if (note) annotate(row, note);
  }
  const { round } = fight;
  const title = paused ? t("XRPG.Fight.paused") : round && (order.title?.(fight) ?? t("XRPG.Fight.round", { round }));
  if (title) root.querySelector(".encounter-title")?.replaceChildren(title);
  return drawPanel(root, paused ? undefined : fight);
}
