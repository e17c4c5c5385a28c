import { Refusal, type Participant } from "../../../../rules/core/index.ts";
import type { AttackFacts } from "../../../../rules/xrpg/index.ts";
import { byName, t } from "../../../shared/adapter/text.ts";
import { actorAt, knows, participantOf, seen, tokenAt } from "../../../shared/history/participants.ts";
import type { FormControl } from "../../../shared/windows/controls.ts";
import { SystemWindow } from "../../../shared/windows/window.ts";
import { LIVING_TYPES } from "../../models/prepared-actors.ts";

function keyOf({ token, uuid }: Participant): string {
  return token ?? uuid;
}

/** The card's own targets, and those whom this user knows on the attacker's map or, with none, in the world. */
function candidatesFor({ attacker, targets }: AttackFacts): Participant[] {
  const scene = tokenAt(attacker.token)?.parent;
  const tokens = scene?.tokens.filter(({ hidden }) => game.user.isGM || !hidden);
  const everyone =
    tokens?.map((token) => ({ token, actor: token.actor })) ??
    game.actors.map(({ uuid }) => ({ actor: actorAt(uuid), token: undefined }));
  const others = everyone
    .flatMap(({ actor, token }) => (actor && LIVING_TYPES.includes(actor.type) ? [participantOf(actor, token)] : []))
    .filter((who) => who.uuid !== attacker.uuid && knows(who));
  return [...new Map([...others, ...targets].map((who) => [who.uuid, who])).values()];
}

export class TargetPicker extends SystemWindow {
  static override DEFAULT_OPTIONS = { classes: ["xrpg-target-picker"], position: { width: 320 } };
  static override template = "xrpg/target-picker";

  readonly #candidates: Participant[];
  readonly #picked: Set<string>;
  #isConfirmed = false;

  private constructor(
    facts: AttackFacts,
    readonly done: (targets: string[] | null) => void,
  ) {
    super();
    this.#candidates = candidatesFor(facts);
    this.#picked = new Set(facts.targets.map(keyOf));
  }

  /** Resolves to UUIDs of tokens or actors, or to null if the user closes it. */
  static ask(facts: AttackFacts): Promise<string[] | null> {
    return new Promise((done) => void new this(facts, done).render({ force: true }));
  }

  override get title(): string {
    return t("XRPG.Combat.retarget");
  }

  protected override view(): object {
    const rows = this.#candidates.map((who, index) => ({ ...seen(who), index, picked: this.#picked.has(keyOf(who)) }));
    return { rows: rows.sort(byName) };
  }

  protected override changed({ dataset }: FormControl): void {
    const who = this.#candidates[Number(dataset.index)];
    if (who && !this.#picked.delete(keyOf(who))) this.#picked.add(keyOf(who));
  }

  protected override async submitted(): Promise<void> {
    if (!this.#picked.size) throw new Refusal("XRPG.Combat.Refused.nobody");
    this.#isConfirmed = true;
    await this.close({ animate: false });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.done(this.#isConfirmed ? [...this.#picked] : null);
  }
}
