import { attack, interceptionsOf, readyWeapons, shootDown, withShooter } from "../../../../rules/advanced/index.ts";
import type { AttackChoices, AttackFacts, PreparedActor, Weapon } from "../../../../rules/advanced/index.ts";
import { oddsOf, recordedDice, Refusal, type PlainDocument } from "../../../../rules/core/index.ts";
import { t } from "../../../shared/adapter/text.ts";
import type { Play } from "../../../shared/cards/card-type.ts";
import { percent } from "../../../shared/cards/odds/forecast.ts";
import { actorAt } from "../../../shared/history/participants.ts";
import { SystemWindow } from "../../../shared/windows/window.ts";
import { LivingModel, prepareActor, say } from "../../models.ts";

type Shot = { uuid: string; weapon: string };

/** Asks who shoots at a volley, and with what. */
export class ShooterWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = { classes: ["xrpg-shooters"], position: { width: 460 } };
  static override template = "advanced/shooters";

  #shot: Shot | null = null;

  private constructor(
    readonly play: Play<AttackFacts, AttackChoices>,
    readonly done: (shot: Shot | null) => void,
  ) {
    super();
  }

  static ask(play: Play<AttackFacts, AttackChoices>): Promise<Shot | null> {
    return new Promise((done) => void new this(play, done).render({ force: true }));
  }

  override get title(): string {
    return say("Card.shoot");
  }

  #oddsFor(prepared: PreparedActor, weapon: PlainDocument<Weapon>): object {
    const { facts, choices, throws } = this.play;
    try {
      const { flying } = attack.resolve(facts, choices, recordedDice(throws));
      const shot = interceptionsOf(withShooter(facts, flying, prepared, weapon), choices).at(-1);
      const odds = oddsOf((dice) => (shot ? shootDown(shot, dice).result : "missed"));
      const [hit, all] = [odds.chance((result) => result !== "missed"), odds.chance((result) => result === "all")];
      return { note: say("Odds.shot", { hit: percent(hit), all: percent(all) }) };
    } catch (error) {
      if (error instanceof Refusal) return { note: t(error.key, error.data), isBarred: true };
      throw error;
    }
  }

  /** The targets come first, then whoever else this user has on the scene. */
  protected override view(): object {
    const { targets, attacker } = this.play.facts;
    const onScene = (canvas?.scene?.tokens.contents ?? []).map(({ actor }) => actor);
    const rows = [...new Set([...targets.map(({ uuid }) => actorAt(uuid)), ...onScene])].flatMap((actor) => {
      if (!actor?.isOwner || !(actor.system instanceof LivingModel) || actor.uuid === attacker.uuid) return [];
      const prepared = prepareActor(actor);
      return readyWeapons(prepared.actorData)
        .filter(({ system }) => system.kind !== "melee")
        .map((weapon) => ({ who: prepared.who, weapon, ...this.#oddsFor(prepared, weapon) }));
    });
    return { rows };
  }

  protected override async clicked(_: string, { dataset: { uuid = "", weapon = "" } }: HTMLElement): Promise<void> {
    this.#shot = { uuid, weapon };
    await this.close({ animate: false });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.done(this.#shot);
  }
}
