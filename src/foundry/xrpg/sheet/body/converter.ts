import { choice, number, parseNumber, Refusal, valueAt } from "../../../../rules/core/index.ts";
import { hybridChange, hybridOf, unitsOfHybrid } from "../../../../rules/xrpg/body/hybrid.ts";
import { isAttribute, UNIT_BOUNDS, unitsOf, valueOf, valueSum } from "../../../../rules/xrpg/index.ts";
import { t } from "../../../shared/adapter/text.ts";
import { sourceOf, writeField } from "../../../shared/documents/write.ts";
import { controlFor, type Control, type FormControl } from "../../../shared/windows/controls.ts";
import { SystemWindow } from "../../../shared/windows/window.ts";
import { inBoth, QUANTITIES, stepsOf, type Quantity } from "./quantities.ts";
import { hybridScale } from "./scale.ts";

const scaleShape = choice("XRPG.Units.Scale", QUANTITIES);
const anyNumber = number(0);

function field(name: string, value: number): Control {
  return controlFor(anyNumber, name, Number(value.toPrecision(5)), "converter");
}

/** X-UNIT, X-VSUM, X-HYBRID: one quantity in every unit. Typing in any field sets the others. */
export class ConverterWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["xrpg-converter"],
    position: { width: 440 },
    window: { title: "XRPG.Units.title" },
  };
  static override template = "xrpg/body/converter";

  #sum = "";

  private constructor(
    private readonly quantity: Quantity,
    /** Where the result can be saved. */
    private readonly use?: { label: string; save(units: number): Promise<unknown> },
  ) {
    super();
  }

  static open(quantity: Quantity = { scale: "mass", units: 6 }): Promise<unknown> {
    return new this(quantity).render({ force: true });
  }

  /** Opens on what was bought of an attribute, which can then be set in hybrids. */
  static async forAttribute(actor: Actor.Implementation, key: string): Promise<unknown> {
    if (!isAttribute(key)) return undefined;
    const path = `attributes.${key}`;
    const use = {
      label: t("XRPG.Units.setAttribute", { name: t(`XRPG.Short.${key}`) }),
      save: (units: number): Promise<unknown> => writeField(actor, path, Number(units.toFixed(3))),
    };
    return new this({ scale: "mass", units: Number(valueAt(sourceOf(actor), path)) }, use).render({ force: true });
  }

  protected override view(): object {
    const { scale, units } = this.quantity;
    const hybrid = hybridScale();
    const value = valueOf(units);
    return {
      summary: inBoth(scale, value),
      controls: [
        controlFor(scaleShape, "scale", scale, "converter"),
        field("units", units),
        ...(hybrid ? [field("hybrid", hybridOf(units, hybrid))] : []),
      ],
      values: Object.entries(stepsOf(scale)).map(([name, size]) => field(name, value / size)),
      sum: this.#sum,
      change: hybrid && t("XRPG.Units.change", { hybrids: hybridChange(1, hybrid) }),
      use: this.use?.label,
    };
  }

  #unitsFrom({ name, value }: FormControl, label: string): number {
    const read = (text: string): number => parseNumber(anyNumber, text, label) ?? NaN;
    const hybrid = hybridScale();
    if (name === "sum") return valueSum(...value.split("+").map(read));
    if (name === "hybrid" && hybrid) return unitsOfHybrid(read(value), hybrid);
    return name === "units" ? read(value) : unitsOf(read(value) * (stepsOf(this.quantity.scale)[name] ?? NaN));
  }

  protected override changed(control: FormControl): void {
    const scale = control.name === "scale" && QUANTITIES.find((one) => one === control.value);
    if (scale) this.quantity.scale = scale;
    else if (control.name === "sum" && !control.value.trim()) this.#sum = "";
    else {
      const label = control.getAttribute("aria-label") ?? "";
      const units = this.#unitsFrom(control, label);
      if (!(Math.abs(units) <= UNIT_BOUNDS.max)) throw new Refusal("XRPG.Units.outOfRange", { field: label });
      this.quantity.units = units;
      this.#sum = control.name === "sum" ? control.value : "";
    }
  }

  protected override async clicked(): Promise<void> {
    await this.use?.save(this.quantity.units);
    await this.close({ animate: false });
  }
}
