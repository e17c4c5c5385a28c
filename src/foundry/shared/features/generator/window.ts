import {
  generate,
  Library,
  MAX_SEED,
  orderShape,
  type Generated,
  type Recipe,
} from "../../../../rules/core/generator/index.ts";
import { conform, Refusal, type GroupShape } from "../../../../rules/core/index.ts";
import { partsOf } from "../../../../rules/core/print/model.ts";
import { briefParts, inLine } from "../../../../rules/core/print/parts.ts";
import { actorFrom } from "../../../../rules/core/print/stored.ts";
import { notify, t } from "../../adapter/text.ts";
import { controlFor, fieldLabel, readControl, type FormControl } from "../../windows/controls.ts";
import { SystemWindow } from "../../windows/window.ts";
import { contextWithLibrary } from "../transfer/sources.ts";
import { Batch } from "./batch.ts";
import type { GeneratorAndPrinter } from "./index.ts";

const SCOPE = "generator";

const freshSeed = (): number => Math.floor(Math.random() * Math.min(MAX_SEED, 1e6));

/** Shows what a seed gives, and creates exactly that. */
export class GeneratorWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "xrpg-generator",
    classes: ["xrpg-generator"],
    window: { title: "XRPG.Generator.title", resizable: true },
    position: { width: 720, height: 720 },
  };
  static override template = "shared/generator";

  static #opened?: GeneratorWindow;

  #kind: string;
  #seed = freshSeed();
  /** What has been typed, for each kind. */
  readonly #typed = new Map<string, Record<string, unknown>>();
  #isWriting = false;
  readonly #batches: Batch[] = [];

  private constructor(
    readonly generatorAndPrinter: GeneratorAndPrinter,
    readonly library: Library,
  ) {
    super();
    this.#kind = Object.keys(generatorAndPrinter.generator.recipes)[0] ?? "";
  }

  static async open(generatorAndPrinter: GeneratorAndPrinter): Promise<unknown> {
    if (!game.user.isGM) throw new Refusal("XRPG.Party.onlyGM");
    const library = this.#opened?.library ?? new Library((await contextWithLibrary()).library ?? []);
    this.#opened ??= new this(generatorAndPrinter, library);
    return this.#opened.render({ force: true });
  }

  get #recipe(): Recipe {
    return this.generatorAndPrinter.generator.recipes[this.#kind] as Recipe;
  }

  get #shape(): GroupShape {
    const role = this.#typed.get(this.#kind)?.role;
    return orderShape(this.generatorAndPrinter.generator, this.#recipe, this.generatorAndPrinter.settings(), role);
  }

  get #order(): Record<string, unknown> {
    return { ...conform(this.#shape), ...this.#typed.get(this.#kind), seed: this.#seed };
  }

  #generate(): Generated[] {
    const { generatorAndPrinter, library } = this;
    return generate(generatorAndPrinter.generator, this.#recipe, this.#order, {
      library,
      rules: generatorAndPrinter.settings(),
      say: t,
    });
  }

  #preview(): object {
    const rules = this.generatorAndPrinter.settings();
    try {
      const members = this.#generate().map(({ data, summary }) => {
        const parts = briefParts(partsOf(this.generatorAndPrinter.printer, actorFrom(data), rules, t));
        return { name: data.name, img: data.img, summary, lines: parts.map((part) => inLine(part).text) };
      });
      return { members };
    } catch (error) {
      if (error instanceof Refusal) return { problem: t(error.key, error.data) };
      throw error;
    }
  }

  protected override view(): object {
    const order = this.#order;
    const kinds = Object.keys(this.generatorAndPrinter.generator.recipes);
    return {
      kinds:
        kinds.length > 1 && kinds.map((id) => ({ id, label: t(`XRPG.Generator.Kind.${id}`), open: id === this.#kind })),
      controls: Object.entries(this.#shape.fields).map(([name, shape]) => controlFor(shape, name, order[name], SCOPE)),
      ...this.#preview(),
      create: t("XRPG.Generator.create", { count: Number(order.count) }),
      canUndo: this.#batches.length > 0,
    };
  }

  protected override changed(control: FormControl): void {
    const { name } = control;
    const shape = this.#shape.fields[name];
    const value = shape && readControl(shape, control, fieldLabel(name, SCOPE));
    if (name === "seed") this.#seed = Number(value);
    else this.#typed.set(this.#kind, { ...this.#typed.get(this.#kind), [name]: value });
  }

  async #create(): Promise<void> {
    const made = this.#generate();
    this.#batches.push(await Batch.create(made.map(({ data }) => data)));
    this.#seed = freshSeed();
    notify("info", "XRPG.Generator.created", { count: made.length });
  }

  async #undo(): Promise<void> {
    const kept = (await this.#batches.at(-1)?.undo()) ?? [];
    this.#batches.pop();
    notify("info", `XRPG.Generator.${kept.length ? "kept" : "undone"}`, { names: kept.join(", ") });
  }

  protected override async clicked(action: string, { dataset }: HTMLElement, { detail }: PointerEvent): Promise<void> {
    if (action === "kind") this.#kind = dataset.kind ?? this.#kind;
    if (action === "again") this.#seed = freshSeed();
    // The second half of a double click would create a group that nobody has seen.
    if (this.#isWriting || detail > 1 || !["create", "undo"].includes(action)) return;
    this.#isWriting = true;
    await (action === "create" ? this.#create() : this.#undo()).finally(() => (this.#isWriting = false));
  }
}
