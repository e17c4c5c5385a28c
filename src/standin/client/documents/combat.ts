import { escapeHTML } from "../../common/misc.ts";
import { mergeObject, objectsEqual } from "../../common/objects.ts";
import type { Data } from "../../common/plain.ts";
import { getDocumentClass } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { release, requireGeneration } from "../core/strict.ts";
import { BooleanField, NumberField, type Schema } from "../data/index.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { baseFields, EmbeddedCollectionField, ForeignDocumentField, number, typeFields } from "./fields.ts";
import type { Actor, Combatant, DocumentCollection, Scene, TokenDocument } from "./index.ts";
import { move, runTurnEvents, type TurnState, turnStateOf } from "./turns.ts";

interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
  messageMode?: string;
  messageOptions?: Data;
}

export class Combat extends Document {
  static override documentName = "Combat";

  declare scene: Scene | null;
  declare combatants: DocumentCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typeFields("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      sort: number(0),
      round: number(0, { integer: true, min: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }
  override get visible(): boolean {
    return true;
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current ??= turnStateOf(this);
    this.previous ??= this.current;
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    this._playCombatSound("startEncounter");
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return !this.started || turn >= this.turns.length ? this.nextRound() : move(this, this.round, turn, 1);
  }

  async previousTurn(): Promise<this> {
    return this.turn ? move(this, this.round, this.turn - 1, -1) : this.previousRound();
  }
  async nextRound(): Promise<this> {
    return move(this, this.round + 1, this.turns.length ? 0 : null, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return move(this, this.round - 1, this.round > 1 && this.turns.length ? this.turns.length - 1 : null, -1);
  }

  async endCombat(): Promise<this> {
    await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      unrolled(this).map(({ id }) => id),
      options,
    );
  }

  async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    const updates: Data[] = [];
    const messages: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = combatant.getInitiativeRoll(options.formula);
      await roll.evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push({ content: String(roll.total), ...initiativeMessage(combatant, options), rolls: [roll] });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await getDocumentClass("ChatMessage").createDocuments(messages);
    return this;
  }

  /** A new order keeps the turn with whoever had it. */
  override async _settle(): Promise<void> {
    const turn = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    if (this.started && turn >= 0 && game.user.isGM) await this.update({ turn }, { turnEvents: false });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const state = turnStateOf(this);
    if (objectsEqual(state, this.current)) return;
    [this.previous, this.current] = [this.current, state];
    if (options.turnEvents !== false) void this._manageTurnEvents();
    if (!this.previous.round || !this.started || game.user.isGM) return;
    if (this.combatant?.isOwner) this._playCombatSound("yourTurn");
    else if (this.turns[((this.turn ?? -1) + 1) % this.turns.length]?.isOwner) this._playCombatSound("nextUp");
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  /** There are no sounds here. */
  _playCombatSound(_announcement: string): void {}

  async _clearMovementHistoryOnStartTurn(combatant: Combatant, _context: Data): Promise<void> {
    await combatant.token?.clearMovementHistory();
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}

function unrolled(combat: Combat): Combatant[] {
  return combat.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
}

function initiativeMessage(
  { actor, token, name, hidden }: Combatant,
  { messageMode, messageOptions = {} }: InitiativeOptions,
): Data {
  const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
  const data = mergeObject(
    { speaker, flavor: `${escapeHTML(name)} rolls for Initiative!`, flags: { core: { initiativeRoll: true } } },
    messageOptions,
  );
  if (messageMode) requireGeneration(14, "The messageMode option");
  if (messageOptions.rollMode) requireGeneration(13, "The rollMode option");
  if (release.generation === 14) return ChatMessage.applyMode(data, messageMode ?? (hidden ? "gm" : undefined));
  return ChatMessage.applyRollMode(data, String(messageOptions.rollMode ?? (hidden ? "gmroll" : "roll")));
}
