import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { asChanges } from "../../../rules/core/history/index.ts";
import { choice, group, list, number, text, valueAt } from "../../../rules/core/index.ts";
import type { Change, Data, Participant, Switches, Throw } from "../../../rules/core/index.ts";
import { unpacked } from "../../../rules/core/packed.ts";
import { SYSTEM_ID } from "../adapter/system.ts";
import { ShapedModel, withShape } from "../documents/models/shaped-model.ts";
import type { TableStep } from "../history/action.ts";
import { history, type CardStatus } from "../history/store.ts";
import { outcomeOf, type CardType, type Play, type Played } from "./card-type.ts";

/** The flag that holds the id of the request for a roll which a card answers. */
export const ANSWERS = `flags.${SYSTEM_ID}.answers`;

export const throwsShape = list(
  group({
    id: text(),
    faces: number(1, { min: 1, integer: true }),
    results: list(number(1, { min: 1, integer: true })),
    grains: list(number(0, { min: 0, max: 0.999999 })),
  }),
);

/**
 * `posted`: no GM's client has checked it yet, and `refused`: one has said no. `paid`: its costs have landed, if it has
 * any; `applied`: its effects too; `undone`: neither. `open` is a card from format 1 on which nothing has landed.
 */
const stage = choice("XRPG.Stage", ["posted", "refused", "open", "paid", "applied", "undone"]);
export type Stage = Data<typeof stage>;

const cardShape = group({
  /** Its facts, choices and throws, packed. */
  play: text(),
  /** For show. The GM's client goes by the history. */
  stage,
  /** Why it was refused: a translation key and its data, as JSON. */
  refusal: text(),
  /** The names of the moves made on it. */
  moves: list(text()),
  /** On a card from format 1: what it had landed, as JSON, and the id of the user who applied it. */
  oldLanded: text(),
  appliedBy: text(),
});

const plays = new WeakMap<object, { packed: string; play: Play }>();

export class CardModel extends withShape(ShapedModel<ChatMessage.Implementation>, cardShape) {
  static card: CardType;

  static of(card: CardType): typeof CardModel {
    return class extends CardModel {
      static override card = card;
    };
  }

  get card(): CardType {
    return (this.constructor as typeof CardModel).card;
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  get unpacked(): Play {
    const { parent, play } = this;
    if (plays.get(parent)?.packed !== play) plays.set(parent, { packed: play, play: unpacked(play) as Play });
    return plays.get(parent)?.play as Play;
  }

  get facts(): object {
    return this.unpacked.facts as object;
  }

  get choices(): Switches {
    return this.unpacked.choices;
  }

  get throws(): Throw[] {
    return this.unpacked.throws;
  }

  get played(): Played {
    return { ...this.unpacked, outcome: outcomeOf(this.card, this.unpacked), id: this.id };
  }

  /** The one who acts. */
  get actor(): Participant {
    return this.card.action.participants(this.facts).actor;
  }

  get status(): CardStatus | undefined {
    return history().cards.get(this.id);
  }

  /** Its stage as the history has it, which its author cannot edit. */
  get standing(): Stage {
    return this.status?.stage ?? this.stage;
  }

  get steps(): TableStep[] {
    return history().stepsByCard.get(this.id) ?? [];
  }

  /** What it has changed, as far as the history reaches. */
  get landed(): Change[] {
    return this.steps.flatMap(({ writes }) => asChanges(writes));
  }

  /** It has landed, and the history no longer reaches back to that. */
  get isTooOld(): boolean {
    const hasLanded = this.standing === "paid" || this.standing === "applied";
    return hasLanded && history().revisions.length > 0 && valueAt(this.steps[0]?.action, "part") !== "costs";
  }

  /** Every client holds the message, so whether a user may see its result is up to us. */
  isShownTo(user: User.Implementation): boolean {
    const { whisper, blind, author } = this.parent;
    return !whisper.length || whisper.some((id) => id === user.id) || (author?.id === user.id && !blind);
  }
}

/** Tells whether a player has edited their card since it was checked. A GM's own cards need none. */
export function digestOf({ parent, play }: CardModel, packed = play): string | undefined {
  if (parent.author?.isGM) return undefined;
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([parent.type, packed, valueAt(parent, ANSWERS)])))).slice(0, 32);
}

export function isEdited(model: CardModel): boolean {
  const checked = model.status?.digest;
  return checked !== undefined && checked !== (digestOf(model) ?? checked);
}

export function cardOf(messageId: string | undefined): CardModel | undefined {
  const model: unknown = game.messages.get(messageId ?? "")?.system;
  return model instanceof CardModel ? model : undefined;
}
