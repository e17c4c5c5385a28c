import { serial } from "../../adapter/serial.ts";
import { render } from "../../adapter/templates.ts";
import { attempt, t } from "../../adapter/text.ts";
import { activeRuleset } from "../../rulesets/active-ruleset.ts";
import { beside } from "./placement.ts";
import { clearPractice, Practice } from "./practice.ts";
import { tourSteps } from "./steps.ts";

const KEYS: Record<string, string> = { ArrowLeft: "back", ArrowRight: "next", Escape: "end" };
const inTurn = serial();
let running: Tour | undefined;

function overlay(className: string): HTMLElement {
  return document.body.appendChild(Object.assign(document.createElement("div"), { className }));
}

/** A note beside a ring. It blocks nothing, so the user can try what it points at. */
class Tour {
  readonly #steps = tourSteps(game.user.isGM);
  readonly #ring = overlay("xrpg-tour-ring");
  readonly #note = overlay("xrpg xrpg-tour");
  #at = 0;

  constructor(private readonly practice: Practice) {
    Object.assign(this.#note, { role: "dialog", ariaLabel: t("XRPG.Learn.tour"), ariaLive: "polite" });
    this.#note.dataset.game = activeRuleset().id;
    this.#note.addEventListener("click", ({ target }) => {
      this.#answer((target as HTMLElement).closest("button")?.name);
    });
    this.#note.addEventListener("keydown", (event) => {
      // Foundry would take these keys to move tokens and close windows.
      event.stopPropagation();
      this.#answer(KEYS[event.key]);
    });
    practice.onRolled = (): void => {
      if (this.#steps[this.#at]?.id === "dialog") this.#answer("next");
    };
    this.#follow();
  }

  #answer(action?: string): void {
    if (!action) return;
    const from = this.#at;
    const to = action === "end" ? Infinity : Math.max(0, from + (action === "next" ? 1 : -1));
    const isDue = (): boolean => running === this && (action === "end" || from === this.#at);
    void attempt(() => inTurn(async () => isDue() && this.show(to)));
  }

  async show(index: number): Promise<void> {
    const step = this.#steps[index];
    if (!step || this.practice.isOver) return this.end();
    this.#at = index;
    await step.enter(this.practice);
    const [number, count] = [index + 1, this.#steps.length];
    this.#note.innerHTML = await render("shared/tour", {
      title: t(`XRPG.Learn.Step.${step.id}.title`),
      text: t(`XRPG.Learn.Step.${step.id}.text`),
      progress: t("XRPG.Learn.progress", { number, count }),
      isFirst: !index,
      isLast: number === count,
    });
    step.target(this.practice)?.scrollIntoView({ block: "nearest" });
    this.#note.querySelector<HTMLElement>("[name=next]")?.focus();
  }

  /** Windows move and redraw under the tour, so its target is found anew for each frame. */
  #follow(): void {
    if (!this.#note.isConnected) return;
    const target = this.#steps[this.#at]?.target(this.practice);
    const box =
      target?.ownerDocument === document && target.checkVisibility() ? target.getBoundingClientRect() : undefined;
    this.#ring.hidden = !box;
    for (const side of ["left", "top", "width", "height"] as const) this.#ring.style[side] = `${box?.[side] ?? 0}px`;
    const { left, top } = beside(box, this.#note.getBoundingClientRect(), { width: innerWidth, height: innerHeight });
    Object.assign(this.#note.style, { left: `${left}px`, top: `${top}px` });
    requestAnimationFrame(() => this.#follow());
  }

  end(): Promise<void> {
    running = undefined;
    this.#ring.remove();
    this.#note.remove();
    return this.practice.end();
  }
}

function stop(): Promise<void> {
  return running?.end() ?? clearPractice();
}

/** Also clears away what a tour left when it was cut short. */
export function endTour(): Promise<void> {
  return inTurn(stop);
}

/** The player's tour or, for a GM, the same with the GM's tools after it. */
export function startTour(): Promise<void> {
  return inTurn(async () => {
    await stop();
    running = new Tour(await Practice.begin());
    await running.show(0);
  });
}
