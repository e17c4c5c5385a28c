import {
  conform,
  Refusal,
  valueAt,
  type PlainActor,
  type Data,
  type PlainDocument,
} from "../../../../rules/core/index.ts";
import { printPage, printShape, type Printable } from "../../../../rules/core/print/page.ts";
import { SYSTEM_ID } from "../../adapter/system.ts";
import { byName, t } from "../../adapter/text.ts";
import { activeRuleset } from "../../rulesets/active-ruleset.ts";
import { rulesetOf, type Ruleset } from "../../rulesets/ruleset.ts";
import { controlFor, readControl, type FormControl } from "../../windows/controls.ts";
import { SystemWindow } from "../../windows/window.ts";
import type { GeneratorAndPrinter } from "../generator/index.ts";

const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

const mayPrint = (actor: Actor.Implementation): boolean => actor.testUserPermission(game.user, "OBSERVER");

function plainDocumentOf({ id, name, type, system, items }: Actor.Implementation): PlainActor {
  return { id: id ?? "", name, type, img: "", system, items: (items.contents as PlainDocument[]).toSorted(byName) };
}

/** Its description has the words that the sheet shows for links. Inline rolls are left unrolled. */
async function printable(actor: Actor.Implementation): Promise<Printable> {
  const { implementation: TextEditor } = foundry.applications.ux.TextEditor;
  const written = String(valueAt(actor.system, "description") ?? "");
  const description = await TextEditor.enrichHTML(written, { secrets: false, rolls: false, relativeTo: actor });
  return { ...plainDocumentOf(actor), description };
}

async function stylesheet(): Promise<string> {
  const response = await fetch(`systems/${SYSTEM_ID}/templates/shared/print.css`);
  if (!response.ok) throw new Refusal("XRPG.Print.noStyles");
  return response.text();
}

/** Shows a page as it will be printed. The page is a document of its own, so none of Foundry's styles reach it. */
export class PrintWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["xrpg-print"],
    window: { title: "XRPG.Print.open", resizable: true },
    position: { width: 1060, height: 760 },
  };
  static override template = "shared/print";

  static #paper = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";

  readonly #values: Data<typeof printShape>;
  #chosen: Set<Actor.Implementation>;

  private constructor(
    readonly ruleset: Ruleset,
    readonly generatorAndPrinter: GeneratorAndPrinter,
    readonly css: string,
    /** They are offered first. A token's own actor is in no collection. */
    readonly first: Actor.Implementation[],
  ) {
    super();
    this.#chosen = new Set(first);
    const areFoes = first.length > 1 && first.every(({ hasPlayerOwner }) => !hasPlayerOwner);
    const layout = areFoes ? "foes" : first.length ? "sheets" : "blank";
    this.#values = conform(printShape, { layout, paper: PrintWindow.#paper });
  }

  /** For one actor; or else the selected tokens; or else the players' characters. */
  static async open(actor?: Actor.Implementation): Promise<unknown> {
    if (actor && !mayPrint(actor)) throw new Refusal("XRPG.Print.notAllowed");
    const ruleset = (actor && rulesetOf(actor.type)) ?? activeRuleset();
    const load = ruleset.features.find(({ generatorAndPrinter }) => generatorAndPrinter)?.generatorAndPrinter;
    if (!load || (actor && !(actor.type in ruleset.actors)))
      throw new Refusal("XRPG.Print.otherGame", { name: actor?.name ?? "" });
    const selected = (canvas?.tokens?.controlled ?? []).flatMap((token) => token.actor ?? []);
    const played = game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
    const lists = [actor ? [actor] : [], selected, played].map((list) =>
      list.filter((one) => one.type in ruleset.actors && mayPrint(one)),
    );
    const [generatorAndPrinter, css] = await Promise.all([load(), stylesheet()]);
    return new this(ruleset, generatorAndPrinter, css, lists.find(({ length }) => length) ?? []).render({
      force: true,
    });
  }

  /** Asked each time, since a GM can take a permission back while the window is open. */
  get #offered(): Actor.Implementation[] {
    const world = game.actors.contents.toSorted(byName);
    return [...new Set([...this.first, ...world])].filter(
      (actor) => actor.type in this.ruleset.actors && mayPrint(actor),
    );
  }

  async #page(): Promise<string> {
    const { css, generatorAndPrinter, ruleset } = this;
    const actors = await Promise.all(this.#offered.filter((actor) => this.#chosen.has(actor)).map(printable));
    const job = {
      printer: generatorAndPrinter.printer,
      rules: generatorAndPrinter.settings(),
      game: ruleset.id,
      css,
      lang: game.i18n.lang,
    };
    return printPage(actors, { ...job, ...this.#values, say: t });
  }

  protected override async view(): Promise<object> {
    const values: Record<string, unknown> = this.#values;
    const view = {
      controls: Object.entries(printShape.fields).map(([name, shape]) =>
        controlFor(shape, name, values[name], "print"),
      ),
      isBlank: values.layout === "blank",
      actors: this.#offered.map((actor) => ({ uuid: actor.uuid, name: actor.name, isChosen: this.#chosen.has(actor) })),
    };
    try {
      return { ...view, page: await this.#page() };
    } catch (error) {
      if (error instanceof Refusal) return { ...view, problem: t(error.key, error.data) };
      throw error;
    }
  }

  protected override changed(control: FormControl): void {
    const { name, dataset } = control;
    if (name === "layout" || name === "paper")
      Object.assign(this.#values, { [name]: readControl(printShape.fields[name], control, name) });
    PrintWindow.#paper = this.#values.paper;
    const actor = this.#offered.find(({ uuid }) => uuid === dataset.actor);
    if (actor && !this.#chosen.delete(actor)) this.#chosen.add(actor);
  }

  /** Loads the page afresh, so that what has changed since the preview is on it. */
  async #print(): Promise<void> {
    const page = await this.#page();
    await this.render();
    const frame = this.element.querySelector("iframe");
    if (!frame) return;
    await new Promise((resolve) => {
      frame.addEventListener("load", resolve, { once: true });
      frame.srcdoc = page;
    });
    frame.contentWindow?.print();
  }

  protected override async clicked(action: string): Promise<void> {
    if (action === "chooseAll") this.#chosen = new Set(this.#offered);
    if (action === "chooseNone") this.#chosen.clear();
    if (action === "save")
      foundry.utils.saveDataToFile(await this.#page(), "text/html", `${this.ruleset.id}-${this.#values.layout}.html`);
    if (action === "print") await this.#print();
  }
}
