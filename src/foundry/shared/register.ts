import { valueAt } from "../../rules/core/index.ts";
import { FORMAT } from "../../rules/core/migrations/upgrade.ts";
import { activeRuleset, isInPlay } from "./active-ruleset.ts";
import { CardModel } from "./cards/card-model.ts";
import { showOddDice } from "./cards/dice-so-nice.ts";
import { registerSkipKey, rollClasses, startRoll } from "./cards/start-roll.ts";
import { hideRowsWith } from "./combat/seen-fight.ts";
import { configureEffects } from "./compat.ts";
import { XrpgActor } from "./documents/actor.ts";
import { onActorChange, onTokenActorChange } from "./documents/changed.ts";
import { XrpgEffect } from "./documents/effect.ts";
import { XrpgItem } from "./documents/item.ts";
import { cardMenu, redrawCardsOf, XrpgMessage } from "./documents/message.ts";
import { isNewerWorld, TOKEN_FORMAT } from "./migration/index.ts";
import { listenForRequests } from "./requests/socket.ts";
import { features, layers, rulesets } from "./ruleset.ts";
import { registerSettings } from "./settings.ts";
import { XrpgActorSheet } from "./sheets/actor-sheet.ts";
import { guardClicks } from "./sheets/clicks.ts";
import { XrpgItemSheet } from "./sheets/item-sheet.ts";
import { registerStatuses } from "./statuses.ts";
import { SYSTEM_ID } from "./system.ts";
import { registerHelpers } from "./templates.ts";
import { t } from "./text.ts";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = XrpgActor;
  CONFIG.Item.documentClass = XrpgItem;
  Object.assign(CONFIG.ActiveEffect, { documentClass: XrpgEffect });
  CONFIG.ChatMessage.documentClass = XrpgMessage;
  const { Actors, Items } = foundry.documents.collections;
  const sheet = { makeDefault: true, label: "XRPG.Sheet.label" };
  Actors.registerSheet(SYSTEM_ID, XrpgActorSheet, sheet);
  Items.registerSheet(SYSTEM_ID, XrpgItemSheet, sheet);
  for (const { actors, items } of rulesets()) {
    Object.assign(CONFIG.Item.dataModels, items);
    for (const [type, Model] of Object.entries(actors)) {
      const Layered = layers().reduce((Base, layer) => layer.extendActor(Base), Model);
      Object.assign(CONFIG.Actor.dataModels, { [type]: Layered });
      CONFIG.Actor.trackableAttributes[type] = { bar: Model.traits.bars, value: [] };
    }
  }
  for (const Class of rollClasses()) {
    CONFIG.Dice.rolls.push(Class);
    const card = layers().reduce((base, layer) => layer.extendCard(base), Class.card);
    Object.assign(CONFIG.ChatMessage.dataModels, { [card.type]: CardModel.of(card) });
  }
}

/** Foundry does not wait for a hook, so all of this is synchronous. */
export function init(): void {
  registerSettings(isInPlay);
  registerDocuments();
  registerStatuses(activeRuleset());
  registerHelpers();
  registerSkipKey();
  guardClicks(document.body);
  configureEffects();
  Hooks.on("getChatMessageContextOptions", (_, entries) => void entries.push(...cardMenu()));
  Hooks.on("diceSoNiceRollStart", showOddDice);
  Hooks.once("xrpg.importFailed", () => ui.notifications.error(t("XRPG.NotLoaded"), { permanent: true }));
  const rolls = Object.fromEntries(rollClasses().map((Class) => [Class.name, Class]));
  const api = Object.assign({ rolls, roll: startRoll }, ...features().map((feature) => feature.api));
  Object.assign(game.system, { api });
  for (const feature of features()) feature.init?.();
}

export function ready(): void {
  startMigration();
  if (isNewerWorld()) return;
  listenForRequests();
  onActorChange(redrawCardsOf);
  Hooks.on("updateItem", ({ actor }) => void (actor && redrawCardsOf(actor)));
  onTokenActorChange((actor, userId) => {
    actor.render();
    if (userId === game.user.id) void actor.showStatuses();
  });
  Hooks.on("updateToken", (token, changed, _, userId) => {
    if (!("hidden" in changed)) return;
    if (token.actor) redrawCardsOf(token.actor);
    if (userId === game.user.id && game.user.isGM) void hideRowsWith(token);
  });
  for (const feature of features()) feature.ready?.();
}

function startMigration(): void {
  Hooks.on("preCreateToken", (token) => {
    if (!valueAt(token, TOKEN_FORMAT)) token.updateSource({ flags: { xrpg: { format: FORMAT } } });
  });
  if (game.user.isGM || isNewerWorld()) void import("./migration/run.ts").then(({ start }) => start());
}
