import { number, parseNumber } from "../../../rules/core/index.ts";
import { t } from "../adapter/text.ts";
import type { FormControl } from "../windows/controls.ts";
import { SystemWindow } from "../windows/window.ts";

const metresShape = number(0, { min: 0, max: 1e6 });

/** Asks how far away the target is, on a map whose unit we do not know. */
export class DistanceWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = { position: { width: 340 } };
  static override template = "shared/distance";

  #text = "";
  #metres?: number;

  private constructor(readonly done: (metres?: number) => void) {
    super();
  }

  /** Resolves to nothing if the user closes it. */
  static ask(): Promise<number | undefined> {
    return new Promise((done) => void new this(done).render({ force: true }));
  }

  override get title(): string {
    return t("XRPG.Distance.title");
  }

  protected override view(): object {
    return { text: this.#text };
  }

  protected override changed({ value }: FormControl): void {
    this.#text = value;
  }

  protected override async submitted(): Promise<void> {
    this.#metres = parseNumber(metresShape, this.#text, t("XRPG.Distance.metres")) ?? undefined;
    await this.close({ animate: false });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.done(this.#metres);
  }
}
