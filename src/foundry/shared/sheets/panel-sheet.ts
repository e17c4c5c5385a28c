import { renderNearby, type RenderArguments } from "../adapter/compat.ts";
import { templatePath } from "../adapter/system.ts";
import type { ActorOrItem } from "../documents/stored.ts";
import type { FormControl } from "../windows/controls.ts";
import type { patchParts } from "../windows/redraw.ts";
import type { SheetController } from "./sheet-controller.ts";

/** The members of a Handlebars document sheet that we use or override. */
export declare class HandlebarsSheet {
  readonly document: ActorOrItem;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  readonly rendered: boolean;
  render(...given: RenderArguments): Promise<unknown>;
  protected _onFirstRender(context: object, options: object): Promise<void>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  protected _preClose(options: object): Promise<void>;
}

/** Makes an actor or item sheet out of panels. */
export function panelSheet<Base>(base: Base): Base {
  // Typing this mixin over a document sheet sends the compiler into endless recursion, so it is cast.
  // eslint-disable-next-line no-restricted-syntax
  const mix = foundry.applications.api.HandlebarsApplicationMixin as unknown as (base: Base) => typeof HandlebarsSheet;

  class PanelSheet extends mix(base) {
    static DEFAULT_OPTIONS = {
      classes: ["xrpg", "xrpg-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    static PARTS = { sheet: { template: templatePath("shared/sheet") } };

    /** Loaded by the first render, which prepares its context before it makes anything that can be used. */
    #controller?: SheetController;
    #patch?: typeof patchParts;

    override render(...given: RenderArguments): Promise<unknown> {
      return renderNearby(this, given, (options) => super.render(options));
    }

    protected async _prepareContext(options: { renderContext?: string }): Promise<object> {
      // Even a repeated import() waits for the event loop, which would slow every redraw.
      if (!this.#controller) {
        const [{ SheetController }, redraw] = await Promise.all([
          import("./sheet-controller.ts"),
          import("../windows/redraw.ts"),
        ]);
        this.#patch = redraw.patchParts;
        this.#controller = new SheetController(this);
      }
      return this.#controller.context(options);
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      this.#controller?.attach();
      await super._onFirstRender(context, options);
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      for (const part of Object.values(parts)) this.#controller?.disableGMFields(part);
      super._replaceHTML(this.#patch?.(parts, content) ?? parts, content, options);
    }

    protected _onChangeForm(_: unknown, { target }: Event): void {
      void this.#controller?.change(target as FormControl);
    }

    /** Fields save one at a time. Only Foundry's image picker saves by submitting the form. */
    protected _processFormData(_: unknown, __: unknown, { object }: { object: { img?: string } }): object {
      return object.img ? { img: object.img } : {};
    }

    protected _onClickAction(event: PointerEvent, target: HTMLElement): void {
      void this.#controller?.click(event, target);
    }

    protected override async _preClose(options: object): Promise<void> {
      await this.#controller?.saveEditors();
      await super._preClose(options);
    }
  }
  return PanelSheet as Base;
}
