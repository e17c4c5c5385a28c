import { valueAt } from "../../../rules/core/index.ts";
import { expireEffects } from "../adapter/compat.ts";
import { serial } from "../adapter/serial.ts";
import { SYSTEM_ID } from "../adapter/system.ts";
import { attempt } from "../adapter/text.ts";
import { compareStandings, fightOf, isPaused, standingOf } from "./fight.ts";
import { initiativeFormula, rollInitiative } from "./initiative.ts";
import { aboutFight, requestStep, type Way } from "./requests.ts";
import { seenFight } from "./seen-fight.ts";
import { directionOf, presentTurn, soundDue, spreadEvent, type Turn } from "./turn-events.ts";

/** What an update's options say of a change of turn. */
interface CardEdit {
  direction: number;
  from: Turn;
  /** The tab that writes it, which alone runs its events. */
  tab: string;
}

const THIS_TAB = foundry.utils.randomID();
const inOrder = serial();

/** Foundry's turns assume a fixed order, so each of its controls becomes a request that sets the turn explicitly. */
export class XrpgCombat<out SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Whose turn this user sees, which is never a hidden fighter's. */
  override get combatant(): Combat["combatant"] {
    const acting =
      game.ready && isPaused(this) ? this.combatants.get(presentTurn(this).combatantId ?? "") : super.combatant;
    return acting?.hidden && game.ready ? this.combatants.get(seenFight(fightOf(this)).slot?.id ?? "") : acting;
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareStandings(standingOf(a), standingOf(b));
  }

  /** Our order also depends on combatants' system data, which Foundry need not sort for. */
  protected override _onUpdateDescendantDocuments(...args: Combat.OnUpdateDescendantDocumentsArgs): void {
    super._onUpdateDescendantDocuments(...args);
    this.setupTurns();
  }

  protected override async _preUpdate(
    ...[changed, options, user]: Parameters<Combat["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const direction = directionOf(this, changed);
    if (!direction) return;
    const move: CardEdit = { direction, from: presentTurn(this), tab: THIS_TAB };
    foundry.utils.setProperty(options, `${SYSTEM_ID}.${this.id}`, move);
    if (!this.started) return;
    const to = { round: changed.round ?? this.round, turn: changed.turn ?? this.turn ?? 0 };
    // The history moves world time itself.
    const how = { direction, advanceTime: 0, worldTime: { delta: 0 } };
    Hooks.callAll(to.round === this.round ? "combatTurn" : "combatRound", this, to, how);
  }

  protected override _onUpdate(...[changed, options, userId]: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(changed, options, userId);
    const move = valueAt(options, `${SYSTEM_ID}.${this.id}`) as CardEdit | undefined;
    const sound = soundDue(this, move?.direction ?? 0);
    if (sound) super._playCombatSound(sound);
    if (!move) return;
    const to = presentTurn(this);
    void inOrder(async () => {
      if (move.direction > 0 && move.tab === THIS_TAB) await this.#runTurnEvents(move.from, to);
      Hooks.callAll("combatTurnChange", this, move.from, to);
    });
  }

  protected override async _manageTurnEvents(): Promise<void> {
    // They follow our own turns, in `_onUpdate`.
  }

  /** Foundry's own sounds for a turn would give away a hidden fighter's. */
  protected override _playCombatSound(...[sound]: Parameters<Combat["_playCombatSound"]>): void {
    if (sound === "startEncounter") super._playCombatSound(sound);
  }

  async #runTurnEvents(from: Turn, to: Turn): Promise<void> {
    const [ending, starting] = [from, to].map(({ combatantId }) => this.combatants.get(combatantId ?? ""));
    const old = { round: from.round, turn: from.turn ?? 0, skipped: false };
    const next = { round: to.round, turn: to.turn ?? 0, skipped: false };
    if (ending) await this._onEndTurn(ending, old).then(() => spreadEvent(this, "turnEnd", old, [ending]));
    if (to.round > from.round) {
      if (from.round) await this._onEndRound(old).then(() => spreadEvent(this, "roundEnd", old));
      else await expireEffects("combatStart", { combat: this });
      await this._onStartRound(next).then(() => spreadEvent(this, "roundStart", next));
    }
    if (!starting) return;
    await this._onStartTurn(starting, next);
    await this._clearMovementHistoryOnStartTurn(starting, next);
    await spreadEvent(this, "turnStart", next, [starting]);
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    await attempt(() => rollInitiative(this, [ids].flat()));
    return this;
  }

  /** Whoever has not rolled does so now. */
  override async startCombat(): Promise<this> {
    if (this.started) return this;
    const before = aboutFight(this);
    await this.rollAll();
    this._playCombatSound("startEncounter");
    Hooks.callAll("combatStart", this, { round: 1, turn: 0 });
    return this.#step("nextTurn", before);
  }

  override nextTurn(): Promise<this> {
    return this.#step("nextTurn");
  }

  override nextRound(): Promise<this> {
    return this.#step("nextRound");
  }

  override previousTurn(): Promise<this> {
    return this.#step("previousTurn");
  }

  override previousRound(): Promise<this> {
    return this.#step("previousRound");
  }

  async #step(way: Way, about = aboutFight(this)): Promise<this> {
    await attempt(() => requestStep({ ...about, way }));
    return this;
  }
}

export class XrpgCombatant<out SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  protected override _getInitiativeFormula(): string {
    return initiativeFormula(this);
  }

  override async rollInitiative(): Promise<this> {
    await this.combat?.rollInitiative([this.id ?? ""]);
    return this;
  }
}
