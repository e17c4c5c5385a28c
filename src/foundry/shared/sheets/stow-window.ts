import { t } from "../adapter/text.ts";
import { SystemWindow } from "../windows/window.ts";
import { containersFor, stow } from "./stowing.ts";

/** Asks which container an item goes into, for those who cannot or would rather not drag it there. */
export class StowWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = { position: { width: 340 } };
  static override template = "shared/stow";

  constructor(readonly item: Item.Implementation) {
    super();
  }

  override get title(): string {
    return t("XRPG.Stow.putIn", { name: this.item.name });
  }

  protected override view(): object {
    return { containers: containersFor(this.item).map(({ id, name, img }) => ({ id, name, img })) };
  }

  protected override async clicked(_: string, { dataset }: HTMLElement): Promise<void> {
    await stow(this.item, dataset.container ?? "");
    await this.close();
  }
}
