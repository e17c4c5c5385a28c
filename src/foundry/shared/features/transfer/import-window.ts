import { Refusal } from "../../../../rules/core/index.ts";
import { planImport, type Choices, type ImportPlan } from "../../../../rules/core/transfer/plan.ts";
import { formatOf, readText } from "../../../../rules/core/transfer/read.ts";
import { checkSize, decode, excerpt, Reading, requireSubtype } from "../../../../rules/core/transfer/reading.ts";
import type { Context, Notation } from "../../../../rules/core/transfer/reading.ts";
import { isSame } from "../../../../rules/core/transfer/values.ts";
import { templateOf, writeCsv } from "../../../../rules/core/transfer/write-csv.ts";
import { notify, t } from "../../adapter/text.ts";
import type { FormControl } from "../../windows/controls.ts";
import { SystemWindow } from "../../windows/window.ts";
import { applyImport, canUndo, isChange, undoImport } from "./apply.ts";
import { download } from "./download.ts";
import { countsOf, remarksView, stepsView } from "./preview.ts";
import { allInWorld, contextWithLibrary, notation, typeName, worldSchema } from "./sources.ts";

const TYPING_PAUSE_MS = 250;

class ImportWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "xrpg-import",
    classes: ["xrpg-transfer"],
    window: { title: "XRPG.Transfer.import", resizable: true },
    position: { width: 640, height: 640 },
  };
  static override template = "shared/import";

  #pasted = "";
  #file?: File;
  #type = "";
  readonly #choices: Choices = { keepWounds: true, keepGear: true };
  #reading?: Reading;
  #preview?: { plan: ImportPlan; changing: ImportPlan["steps"] };
  #isBusy = false;
  #typing?: ReturnType<typeof setTimeout>;
  /** Numbers each read, so that a slow one cannot replace a later one. */
  #reads = 0;

  constructor(private readonly blocks?: Notation) {
    super();
  }

  async #readSource(): Promise<Reading | undefined> {
    if (!this.#file && !this.#pasted.trim()) return undefined;
    try {
      checkSize(this.#file?.size ?? 0);
      const text = this.#file ? decode(new Uint8Array(await this.#file.arrayBuffer())) : this.#pasted;
      const needsPacks = this.blocks && formatOf(text) === "block";
      const context: Context = needsPacks ? await contextWithLibrary() : { schema: worldSchema() };
      const actors = allInWorld("Actor").map(({ _source }) => _source);
      return readText(text, { ...context, actors, type: this.#type }, this.blocks);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refused = new Reading();
      refused.fault({}, error);
      return refused;
    }
  }

  async #read(): Promise<void> {
    const turn = ++this.#reads;
    const reading = await this.#readSource();
    if (turn !== this.#reads) return;
    this.#reading = reading;
    this.#plan();
  }

  #plan(): void {
    this.#preview = undefined;
    if (!this.#reading || this.#reading.problems.length) return;
    const [Actor, Item] = (["Actor", "Item"] as const).map((kind) => allInWorld(kind).map((one) => one._source));
    const world = { ...this.#choices, Actor, Item, newId: () => foundry.utils.randomID() };
    const plan = planImport(this.#reading.drafts, world);
    this.#preview = { plan, changing: plan.steps.filter(isChange) };
  }

  protected override view(): object {
    const { plan, changing = [] } = this.#preview ?? {};
    const problems = plan?.problems ?? this.#reading?.problems ?? [];
    const isSound = plan && !problems.length;
    const choices = Object.entries(this.#choices).flatMap(([name, checked]) => {
      const names = [...(plan?.atStake[name as keyof Choices] ?? [])];
      const label = t(`XRPG.Transfer.${name}`);
      return names.length ? [{ name, checked, label, about: excerpt(names.slice(0, 40).join(", ")) }] : [];
    });
    return {
      pasted: this.#pasted,
      fileName: this.#file?.name,
      hint: t(this.blocks ? "XRPG.Transfer.pasteBlockHint" : "XRPG.Transfer.pasteHint"),
      types: [...worldSchema().keys()].map((id) => ({ id, name: typeName(id), selected: id === this.#type })),
      problems: remarksView(problems),
      stopped: this.#reading?.isFull && t("XRPG.Transfer.morePossible", { count: problems.length }),
      notes: remarksView(this.#reading?.notes ?? []),
      counts: isSound && t("XRPG.Transfer.counts", countsOf(changing, plan.steps.length)),
      steps: isSound && stepsView(changing),
      choices,
      canImport: isSound && changing.length > 0 && !this.#isBusy,
      canUndo: canUndo() && !this.#isBusy,
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      if ((target as FormControl).name !== "pasted") return;
      [this.#pasted, this.#file] = [(target as FormControl).value, undefined];
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => target?.dispatchEvent(new Event("change", { bubbles: true })), TYPING_PAUSE_MS);
    });
  }

  protected override async changed(control: FormControl): Promise<void> {
    const { name, value } = control;
    if (name === "keepWounds" || name === "keepGear") {
      this.#choices[name] = "checked" in control && control.checked;
      return this.#plan();
    }
    if (name === "type") this.#type = value;
    if (name === "file" && "files" in control) {
      [this.#file, this.#pasted] = [control.files?.[0], ""];
      // So that the same file can be chosen again once it is mended.
      control.value = "";
    }
    return this.#read();
  }

  async #whileBusy(work: () => Promise<void>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    void this.render();
    try {
      await work();
    } finally {
      this.#isBusy = false;
      this.#plan();
    }
  }

  /** Writes only what was previewed: if the documents have changed since, it shows the preview again. */
  async #import(): Promise<void> {
    const befores = (): unknown[] => this.#preview?.changing.map(({ before }) => before ?? null) ?? [];
    const seen = befores();
    this.#plan();
    if (!isSame(seen, befores())) throw new Refusal("XRPG.Transfer.moved");
    const { plan, changing = [] } = this.#preview ?? {};
    if (!plan || plan.problems.length || !changing.length) return;
    await applyImport(changing);
    [this.#reading, this.#file, this.#pasted] = [undefined, undefined, ""];
    notify("info", "XRPG.Transfer.done", countsOf(changing, plan.steps.length));
  }

  async #undo(): Promise<void> {
    const names = excerpt((await undoImport()).join(", "));
    notify("info", names ? "XRPG.Transfer.spared" : "XRPG.Transfer.undone", { names });
  }

  protected override clicked(action: string): unknown {
    if (action === "import") return this.#whileBusy(() => this.#import());
    if (action === "undo") return this.#whileBusy(() => this.#undo());
    if (!this.#type) throw new Refusal("XRPG.Transfer.pickType");
    const subtype = requireSubtype(worldSchema(), this.#type);
    const nameFor = (type: string): string => t("XRPG.Transfer.example", { type: typeName(type) });
    return download(
      writeCsv(templateOf(subtype, worldSchema(), nameFor), worldSchema()),
      "csv",
      typeName(subtype.type),
    );
  }
}

let opened: ImportWindow | undefined;

export async function openImport(): Promise<unknown> {
  if (!opened?.rendered) opened = new ImportWindow(await notation());
  return opened.render({ force: true });
}
