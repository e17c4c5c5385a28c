import { choice, conform, group, Refusal, shapeAt, text } from "../../../../rules/core/index.ts";
import { grantShape } from "../../../../rules/xrpg/index.ts";
import { t } from "../../../shared/adapter/text.ts";
import { writeField } from "../../../shared/documents/write.ts";
import { controlFor, fieldLabel, readControl, type FormControl } from "../../../shared/windows/controls.ts";
import { SystemWindow } from "../../../shared/windows/window.ts";

const { stat, value } = grantShape.fields;
const lasts = choice("XRPG.Named.Lasts", ["standing", "once", "optional", "override"]);
const form = group({ name: text(), stat, value, lasts });

/** Adds a named modifier to an actor, or lets a GM set a stat outright. */
export class NamedModifierWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = { classes: ["xrpg-named-window"], position: { width: 420 } };
  static override template = "xrpg/named-window";

  readonly #entered = conform(form);

  constructor(readonly actor: Actor.Implementation) {
    super();
  }

  override get title(): string {
    return `${this.actor.name}: ${t("XRPG.Named.add")}`;
  }

  protected override view(): object {
    const controls = Object.entries(form.fields).map(([key, shape]) => {
      const control = controlFor(shape, key, Reflect.get(this.#entered, key));
      return {
        ...control,
        options: control.options?.filter((option) => option.value !== "override" || game.user.isGM),
      };
    });
    return { controls, hint: t(`XRPG.Named.Hint.${this.#entered.lasts}`) };
  }

  protected override changed(control: FormControl): void {
    const shape = shapeAt(form, control.name);
    if (shape) Reflect.set(this.#entered, control.name, readControl(shape, control, fieldLabel(control.name)));
  }

  protected override async submitted(): Promise<void> {
    const { name: typed, lasts: how, ...grant } = this.#entered;
    const name = typed.trim();
    if (!name) throw new Refusal("XRPG.Invalid.name");
    if (how === "override") await writeField(this.actor, `overrides.${grant.stat}`, { name, value: grant.value });
    else {
      const grants = [{ ...grant, when: how === "optional" ? t("XRPG.Named.ifItApplies") : "" }];
      const condition = { kind: "modifier", name, once: how === "once", grants };
      await writeField(this.actor, `conditions.${foundry.utils.randomID()}`, condition);
    }
    await this.close({ animate: false });
  }
}
