const QUIET_MS = 60;

/**
 * Redraws at once after a lone change, and once more when a burst has passed. A blast changes fifty actors one by
 * one, and to redraw all fifty results for each would cost the square of that.
 */
export class Redraws<View> {
  /** For each view in the present burst, whether it has changed since it was drawn. */
  readonly #stale = new Map<View, boolean>();
  #whenQuiet?: () => void;

  constructor(private readonly draw: (view: View) => unknown) {}

  ask(view: View): void {
    const isInBurst = this.#stale.has(view);
    this.#stale.set(view, isInBurst);
    if (!isInBurst) this.draw(view);
    (this.#whenQuiet ??= foundry.utils.debounce(() => this.#catchUp(), QUIET_MS))();
  }

  /** Tells that a view is being drawn for some other reason. */
  drawn(view: View): void {
    if (this.#stale.has(view)) this.#stale.set(view, false);
  }

  #catchUp(): void {
    const views = [...this.#stale];
    this.#stale.clear();
    for (const [view, isStale] of views) if (isStale) this.draw(view);
  }
}

export function redrawMessage(message: object): void {
  void ui.chat.updateMessage(message);
}
