import { requireGeneration } from "../core/strict.ts";
import type { Data } from "../interface/documents.ts";
import { attempt, closest } from "../interface/dom.ts";
import { element } from "../interface/element.ts";
import { host, localize } from "../interface/host.ts";
import { bodyOf, openDetached } from "./detached.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildWindow, drawControls, makeMovable, place, raise, type WindowParts } from "./frame.ts";
import { BASE_OPTIONS, classChain, inheritedOptions, mergeOptions } from "./options.ts";
import type { ApplicationOptions, FormOptions, HeaderControl, Position, RenderOptions } from "./options.ts";
import { prepareTabs, showTab, type PreparedTabs, type TabGroup } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();
let applicationCount = 0;

/** A window or panel: its render life cycle, actions, form and tabs. */
export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static TABS: Record<string, TabGroup> = {};

  readonly options: ApplicationOptions;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | undefined;
  #window: Partial<WindowParts> = {};
  #rendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(new.target.TABS)) this.tabGroups[group] = initial ?? null;
  }

  _initializeApplicationOptions(options: Data): ApplicationOptions {
    return mergeOptions(
      { uniqueId: String(++applicationCount) },
      ...inheritedOptions(this),
      options,
    ) as ApplicationOptions;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return localize(this.options.window.title);
  }
  /** Undefined until the first render, and after closing. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get window(): Partial<WindowParts> {
    return this.#window;
  }
  get rendered(): boolean {
    return this.#rendered;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#window.content].find((node) => node instanceof HTMLFormElement) ?? null;
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  /** Renders another application in the browser window that this one is in. */
  renderChild(child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    requireGeneration(14, "ApplicationV2#renderChild");
    return child.render({ force: true, ...options, window: { ...options.window, windowId: this.#window.windowId } });
  }

  detachWindow(): Promise<this> {
    requireGeneration(14, "ApplicationV2#detachWindow");
    openDetached((this.#window.windowId = this.id));
    bodyOf(this.id).append(this.element);
    return this.render({ position: { left: 0, top: 0 } });
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  minimize(): Promise<void> {
    return Promise.resolve(this.#element?.classList.add("minimized"));
  }

  maximize(): Promise<void> {
    return Promise.resolve(this.#element?.classList.remove("minimized"));
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(() => this.#close(options));
  }

  async #inTurn(job: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(job);
    // The caller gets the failure; the queue only has to move on.
    this.#queue = done.catch(() => undefined);
    await done;
    return this;
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = !this.#element;
    if (first && !options.force) return;
    // An override that returns nothing allows the render.
    if (this._canRender(options) === false) return;
    options.isFirstRender = first;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (first) {
      this.#element = await this._renderFrame(options);
      if (options.window?.windowId) this.#window.windowId = options.window.windowId;
      this._attachFrameListeners();
      instances.set(this.id, this);
    }
    this._replaceHTML(result, this.#window.content ?? this.element, options);
    if (first) this._insertElement(this.element);
    this.#updateFrame(options);
    this.#rendered = true;
    if (first) await this._onFirstRender(context, options);
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    this.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
  }

  async #close(options: Data): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    this.#rendered = false;
    this.#element.remove();
    this.#element = undefined;
    this.#window = {};
    instances.delete(this.id);
    this._onClose(options);
    this.#callHooks("close");
    this.dispatchEvent(new Event("close"));
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of classChain(this)) if (name) host.Hooks.callAll(prefix + name, this, ...args);
  }

  #updateFrame(options: RenderOptions): void {
    const { title, controls } = this.#window;
    if (!title || !controls) return;
    if (options.window?.title !== undefined) title.textContent = options.window.title;
    const shown = this._getHeaderControls().filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    drawControls(this.element, controls, shown);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
    if (typeof options.tab === "object") Object.assign(this.tabGroups, options.tab);
    else if (options.tab) this.tabGroups[Object.keys(this.tabGroups)[0] ?? ""] = options.tab;
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const classes = new Set([...(this.hasFrame ? ["application"] : []), ...this.options.classes]);
    const frame = element(this.options.tag, { id: this.id, class: [...classes].join(" ") });
    if (frame instanceof HTMLFormElement) frame.autocomplete = "off";
    if (this.hasFrame) {
      const parts = buildWindow(frame, this.options.window);
      makeMovable(frame, parts, (position) => this.setPosition(position));
      parts.title.addEventListener("dblclick", () => void (this.minimized ? this.maximize() : this.minimize()));
      this.#window = parts;
    }
    return Promise.resolve(frame);
  }

  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML, or use a mixin that does.`);
  }

  _insertElement(frame: HTMLElement): void {
    const placeholder = document.getElementById(frame.id);
    if (placeholder) placeholder.replaceWith(frame);
    else bodyOf(this.#window.windowId).append(frame);
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  // Steps for subclasses to fill in.
  _canRender(_options: RenderOptions): boolean {
    return true;
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) this.position = place(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#element && this.hasFrame) raise(this.#element);
  }

  _attachFrameListeners(): void {
    this.element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("auxclick", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action ?? "";
    const menu = this.element.querySelector(".controls-dropdown");
    menu?.classList.toggle("expanded", name === "toggleControls" && !menu.classList.contains("expanded"));
    if (!target || name === "toggleControls") return;
    if (name === "close") return void this.close();
    if (name === "tab") return this.changeTab(target.dataset.tab ?? "", target.dataset.group ?? "");
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    await attempt(async () => {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
      if (config.closeOnSubmit) await this.close({ submitted: true });
    });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form with a handler to submit.`);
    return await handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): PreparedTabs {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return prepareTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string): void {
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
    this.setPosition();
  }
}
