import { Refusal } from "../../../rules/core/index.ts";
import { canAct, ITEM_SHAPES, itemsOf, type CombatAction } from "../../../rules/d4/play.ts";
import { offersOf, plainText, type Offer } from "../../shared/builder/catalogue.ts";
import { SystemWindow } from "../../shared/sheets/window.ts";
import { t } from "../../shared/text.ts";
import { D4ActionRoll, type ActionFacts } from "../cards/action.ts";
import { figureOf } from "../models.ts";
import { turnOf, type Turn } from "./turn.ts";

const CATEGORIES = ITEM_SHAPES.d4Action.fields.category.options;
/** The keys of the actions that a weapon's roll carries out. That roll takes the stage, so to declare one is free. */
const ROLLED = ["attack-melee", "attack-ranged", "attack-unarmed"];

/** Posts something done without dice. Its costs land at once, and the card undoes them. */
export function postAction(actor: Actor.Implementation, facts: Omit<ActionFacts, "actor">): Promise<unknown> {
  const { who, profile } = figureOf(actor);
  if (!actor.isOwner) throw new Refusal("XRPG.Roll.notOwner", { name: actor.name });
  if (actor.pack) throw new Refusal("XRPG.Roll.inCompendium", { name: actor.name });
  if (!canAct({ ...profile, load: "max" })) throw new Refusal("XRPG.D4.Refusal.cannotAct", { name: actor.name });
  if (facts.turn?.obstacle) throw new Refusal(facts.turn.obstacle);
  return D4ActionRoll.of({ ...facts, actor: who }, {}).post({}, { sound: null, rolls: [] });
}

/** D-ACTION: every action, with what it takes, whether it provokes, and whether it fits the present stage. */
export class ActionList extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["xrpg-d4-actions"],
    position: { width: 520, height: 640 },
    window: { resizable: true },
  };
  static override template = "d4/actions";
  protected override readonly redrawOn = ["updateCombat", "updateCombatant"] as const;

  #category = "";

  constructor(readonly actor: Actor.Implementation) {
    super();
  }

  override get title(): string {
    return t("XRPG.D4.Action.title", { name: this.actor.name });
  }

  async #offers(): Promise<Offer<CombatAction>[]> {
    const own = itemsOf(figureOf(this.actor).being, "d4Action");
    const owned = own.map((item) => ({ uuid: item.id, item, text: plainText(item.system.description) }));
    return [...owned, ...(await offersOf<CombatAction>(["d4Action"], this))];
  }

  #turnFor({ item: { name, system } }: Offer<CombatAction>): Turn | undefined {
    return turnOf(this.actor, { name, takes: system.takes, movement: system.movement });
  }

  protected override async view(): Promise<object> {
    const offers = (await this.#offers()).filter(({ item }) => ["", item.system.category].includes(this.#category));
    const rows = offers.map((offer) => {
      const { name, img, system } = offer.item;
      const obstacle = this.#turnFor(offer)?.obstacle;
      return { ...offer, name, img, takes: system.takes, provokes: system.provokes, barred: obstacle && t(obstacle) };
    });
    return {
      categories: CATEGORIES.map((id) => ({ id, label: t(`XRPG.D4.Category.${id}`), on: id === this.#category })),
      rows: rows
        .sort((a, b) => Number(Boolean(a.barred)) - Number(Boolean(b.barred)))
        .map((row) => ({
          ...row,
          takes: t(`XRPG.D4.ActionType.${row.takes}`),
          warning: row.provokes !== "no" && t(`XRPG.D4.Action.${row.provokes}`),
        })),
    };
  }

  protected override async clicked(action: string, { dataset }: HTMLElement): Promise<void> {
    if (action === "filter") this.#category = dataset.id === this.#category ? "" : (dataset.id ?? "");
    const offer = (await this.#offers()).find(({ uuid }) => uuid === dataset.uuid);
    if (!offer) return;
    const { name: title, img, system } = offer.item;
    const chips = [t(`XRPG.D4.ActionType.${system.takes}`), t(`XRPG.D4.Action.${system.provokes}`)];
    const turn = this.#turnFor(offer);
    const isDeclared = ROLLED.includes(system.key) && !turn?.obstacle;
    const rest = isDeclared ? { note: t("XRPG.D4.Card.rollWeapon") } : { turn };
    await postAction(this.actor, { title, img, chips, ...rest });
  }
}
