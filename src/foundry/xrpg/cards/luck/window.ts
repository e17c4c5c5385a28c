import { recordedDice, replay, type Data, type Dice } from "../../../../rules/core/index.ts";
import type { LuckDraw } from "../../../../rules/xrpg/index.ts";
import { t } from "../../../shared/adapter/text.ts";
import type { CardType, Play } from "../../../shared/cards/card-type.ts";
import { shownName } from "../../../shared/history/participants.ts";
import { SystemWindow } from "../../../shared/windows/window.ts";
import { luckName } from "../rolled.ts";
import { offersTo, rollerOf, withDraw, type luckPayload } from "./spending.ts";

type Answer = Data<typeof luckPayload> | null;

/** The rolls that the outcome rests on, with their totals. The record may hold others from before an amendment. */
function rollsOf(type: CardType, { facts, choices, throws }: Play): Map<string, number> {
  const recorded = recordedDice(throws);
  const thrown = new Set(throws.map(({ id }) => id));
  const rolls = new Map<string, number>();
  const watched: Dice = {
    roll(pool, id) {
      const result = recorded.roll(pool, id);
      if (thrown.has(id) && !id.includes(".again")) rolls.set(id, result);
      return result;
    },
  };
  type.action.resolve(facts, choices, watched);
  return rolls;
}

/** A bonus works on feats only, and is not offered for a die such as a backlash's. */
function isOfUse(type: CardType, play: Play, draw: LuckDraw, roll: string): boolean {
  const print = ({ facts, choices, throws }: Play): string =>
    JSON.stringify(replay((dice) => type.action.resolve(facts, choices, dice), throws));
  return draw.kind === "reroll" || print(withDraw(type, play, draw, roll)) !== print(play);
}

/** Offers each use of luck on each roll of a card. */
export class LuckWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["xrpg-luck"],
    position: { width: 480 },
    window: { title: "XRPG.Luck.title" },
  };
  static override template = "xrpg/luck/window";

  #answer: Answer = null;

  private constructor(
    readonly type: CardType,
    readonly play: Play,
    readonly done: (answer: Answer) => void,
  ) {
    super();
  }

  static ask(type: CardType, play: Play): Promise<Answer> {
    return new Promise((done) => void new this(type, play, done).render({ force: true }));
  }

  protected override view(): object {
    const { type, play } = this;
    const rolls = [...rollsOf(type, play)].flatMap(([roll, result]) => {
      const roller = rollerOf(type, play.facts, roll);
      const offers = roller ? offersTo(roller, game.user).filter((draw) => isOfUse(type, play, draw, roll)) : [];
      if (!roller || !offers.length) return [];
      const key = `XRPG.Luck.Roll.${roll.split(".")[1]}`;
      return {
        who: shownName(roller),
        name: t(game.i18n.has(key) ? key : "XRPG.Luck.Roll.other"),
        result,
        offers: offers.map((draw) => ({ label: luckName(draw), payload: JSON.stringify({ ...draw, roll }) })),
      };
    });
    return { rolls };
  }

  protected override async clicked(_: string, { dataset }: HTMLElement): Promise<void> {
    const { roll, giver, source, kind } = JSON.parse(dataset.payload ?? "{}");
    this.#answer = { roll, giver, source, kind };
    await this.close({ animate: false });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.done(this.#answer);
  }
}
