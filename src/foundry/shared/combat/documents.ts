import { attempt } from "../text.ts";
import { compareStandings, fightOf, standingOf } from "./fight.ts";
import { rollInitiative } from "./initiative.ts";
import { aboutFight, requestStep, type Way } from "./requests.ts";
import { seenFight } from "./seen-fight.ts";

/** Foundry's turns assume a fixed order, so each of its controls becomes a request that sets the turn explicitly. */
export class XrpgCombat<out SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Whose turn this user sees, which is never a hidden fighter's. */
  override get combatant(): Combat["combatant"] {
    const acting = super.combatant;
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

  override async rollInitiative(ids: string | string[]): Promise<this> {
    await attempt(() => rollInitiative(this, [ids].flat()));
    return this;
  }

  /** Whoever has not rolled does so now. */
  override async startCombat(): Promise<this> {
    if (this.started) return this;
    const before = aboutFight(this);
    await this.rollAll();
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
  override async rollInitiative(): Promise<this> {
    await this.combat?.rollInitiative([this.id ?? ""]);
    return this;
  }
}
