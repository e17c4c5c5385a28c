import { Refusal, valueAt } from "../../../rules/core/index.ts";
import { attempt, t } from "../adapter/text.ts";
import { matching, MAX_OFFERS, offersOf, plainText, type Offer } from "../documents/catalogue.ts";
import { ItemModel } from "../documents/models/item-model.ts";
import type { ActorOrItem } from "../documents/stored.ts";
import type { FormControl } from "../windows/controls.ts";
import { SystemWindow } from "../windows/window.ts";
import { giveItem } from "./drops.ts";

/** Searches the packs and the world for items of one subtype. Adding one does what dropping it on the sheet would. */
export class FindWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["xrpg-find"],
    position: { width: 440, height: 560 },
    window: { resizable: true },
  };
  static override template = "shared/find";

  #query = "";
  #added = "";

  constructor(
    readonly owner: ActorOrItem,
    readonly type: string,
  ) {
    super();
  }

  override get title(): string {
    return t("XRPG.Find.title", { kind: t(`TYPES.Item.${this.type}`), name: this.owner.name });
  }

  async #found(): Promise<Offer[]> {
    return matching(await offersOf([this.type], this), this.#query);
  }

  protected override async view(): Promise<object> {
    const found = await this.#found();
    const offers = found.slice(0, MAX_OFFERS).map(({ uuid, item: { name, img, system } }) => {
      return { uuid, name, img, text: plainText(valueAt(system, "description"), true) };
    });
    return { offers, more: found.length - offers.length, query: this.#query, added: this.#added };
  }

  async #itemAt(uuid: string): Promise<Item.Implementation> {
    const item = await fromUuid(uuid);
    if (!(item instanceof Item.implementation)) throw new Refusal("XRPG.Tools.gone");
    return item;
  }

  async #add(uuid: string): Promise<void> {
    const [{ owner }, item] = [this, await this.#itemAt(uuid)];
    const given = await (owner instanceof Actor.implementation
      ? giveItem(owner, item)
      : owner.system instanceof ItemModel && owner.system.receive?.(item));
    this.#added = [given].flat().some(Boolean) ? t("XRPG.Find.added", { name: item.name }) : "";
  }

  protected override async clicked(action: string, { dataset: { uuid = "" } }: HTMLElement): Promise<unknown> {
    return action === "read" ? (await this.#itemAt(uuid)).sheet?.render(true) : this.#add(uuid);
  }

  /** Not awaited, so that the next search need not wait for a slow write. */
  protected override submitted(): void {
    void attempt(() => this.#addBest());
  }

  /** Enter takes the best match, and leaves the words ready to be typed over. */
  async #addBest(): Promise<void> {
    const [best] = this.#query.trim() ? await this.#found() : [];
    if (!best) return;
    this.element.querySelector("input")?.select();
    await this.#add(best.uuid);
    await this.render();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      this.#query = (target as FormControl).value;
      void this.render();
    });
  }
}
