import { formulaOf, Refusal, replay, type Need } from "../../../rules/core/index.ts";
import { packed } from "../../../rules/core/packed.ts";
import { rollModeFrom } from "../adapter/compat.ts";
import { audience, throwFrom } from "../adapter/rolls.ts";
import { owns, tokenAt } from "../history/participants.ts";
import { settleCard } from "./card-requests.ts";
import { requireOwnChoices } from "./card-rights.ts";
import { choicesOf, outcomeOf, type CardType, type Play } from "./card-type.ts";
import { contentOf, speakerOf, storedRoll } from "./plain-message.ts";
import { beginPlay } from "./snapshot.ts";
import { isSecretThrow, throwMissing } from "./throwing.ts";

/** How many rolls go into a message. More 3D dice than this tell nobody anything, and the card has them all. */
const MOST_ROLLS = 12;

export type RollClass = typeof ActionRoll;

interface MessageOptions {
  /** Either version's name for the mode; by default the one chosen in the chat box. */
  rollMode?: string | null;
  messageMode?: string;
  create?: boolean | null;
}

type PlayOptions = Roll.Options & { play?: Play };

/** The first dice that a rule asks for, unless they are a hidden foe's. They are the Roll's own formula. */
function leadOf(type: CardType, { facts, choices }: Play): Need | undefined {
  const { need } = replay((dice) => type.action.resolve(facts, choices, dice), []);
  return need && !isSecretThrow(type, facts, need.id) ? need : undefined;
}

/**
 * A Roll that plays a whole rule. Its options hold the facts, choices and dice, except in a message, where its card does.
 * Foundry stores a roll under its class's name: never rename a subclass.
 */
export class ActionRoll extends Roll {
  static card: CardType;

  declare options: PlayOptions;

  /** The card of the message that it came from. */
  posted?: { unpacked: Play };

  /** The rule's other public dice, which go into the message beside this roll. */
  #companions: Roll[] = [];

  /** A roll for what `ref` names on an actor: an attribute's key or an item's id. */
  static for(actor: Actor.Implementation, ref: string, choices: object = {}): ActionRoll {
    const play = beginPlay(this.card, actor, ref);
    const chosen = choicesOf(this.card, { ...play.choices, ...choices });
    requireOwnChoices(this.card, play.facts, chosen, play.choices, game.user);
    return this.of(play.facts, chosen);
  }

  static of(facts: unknown, choices: object): ActionRoll {
    const play: Play = JSON.parse(JSON.stringify({ facts, choices: choicesOf(this.card, choices), throws: [] }));
    this.card.check?.(play.facts, play.choices);
    const lead = leadOf(this.card, play);
    const options: PlayOptions = { play };
    return new this(lead ? formulaOf(lead.pool) : "0", {}, options);
  }

  get card(): CardType {
    return (this.constructor as RollClass).card;
  }

  /** Absent if the roll was made from a bare formula, when it acts as a plain Roll. */
  get play(): Play | undefined {
    return this.options.play ?? this.posted?.unpacked;
  }

  get outcome(): unknown {
    return this.play && this._evaluated ? outcomeOf(this.card, this.play) : undefined;
  }

  override get total(): number | undefined {
    const { outcome } = this;
    return outcome === undefined ? super.total : this.card.action.headline(outcome);
  }

  override async evaluate(options: Roll.Options = {}): Promise<Roll.Evaluated<this>> {
    const evaluated = await super.evaluate(options);
    const { card, play } = this;
    if (!play) return evaluated;
    const lead = leadOf(card, play);
    const begun = { ...play, throws: lead ? [throwFrom(this, lead)] : [] };
    const { throws, rolls } = await throwMissing(card, begun, options.allowInteractive ?? true);
    // A clone shares its options with the roll that it came from.
    this.options = { ...this.options, play: { ...play, throws } };
    this.#companions = rolls;
    return evaluated;
  }

  override toMessage<const Create extends boolean | null | undefined = undefined>(
    data?: Roll.MessageData | null,
    options?: Roll.ToMessageOptions<Create>,
  ): Promise<Roll.ToMessageReturn<Create>> {
    if (!this.play) return super.toMessage(data, options);
    return this.post(options, data ?? {}) as Promise<Roll.ToMessageReturn<Create>>;
  }

  /** Posts the full card. Its content, speaker and formulas hold nothing hidden; each viewer draws the rest. */
  async post(how: MessageOptions = {}, data: object = {}): Promise<object | undefined> {
    const { actor } = this.card.action.participants(this.play?.facts);
    if (!owns(actor)) throw new Refusal("XRPG.Roll.notOwner", { name: actor.name });
    const isUnseen = tokenAt(actor.token)?.hidden ?? false;
    const asked = rollModeFrom(how.messageMode ?? how.rollMode ?? undefined);
    const chosen = this.card.blind?.(this.play?.facts) ? "blind" : asked;
    const mode = isUnseen && chosen === "public" ? "gm" : chosen;
    if (!this._evaluated) await this.evaluate({ allowInteractive: mode !== "blind" });
    const { play, ...options } = this.options;
    const rolls = [{ ...this.toJSON(), options }, ...this.#companions].slice(0, MOST_ROLLS);
    const message = {
      speaker: speakerOf(actor),
      content: contentOf(this.card, this.play?.facts),
      sound: isUnseen ? undefined : CONFIG.sounds.dice,
      ...data,
      ...audience(mode),
      type: this.card.type,
      system: { play: packed(play ?? this.play) },
      // Foundry tells everyone that a private message has rolls, which would betray a hidden token.
      rolls: isUnseen ? [] : rolls.map(storedRoll),
    };
    if (how.create === false) return message;
    const posted = await ChatMessage.create(message);
    if (posted) await settleCard(posted);
    return posted;
  }
}
