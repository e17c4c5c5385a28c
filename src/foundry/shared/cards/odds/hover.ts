import { Refusal } from "../../../../rules/core/index.ts";
import { escapeHtml, t } from "../../adapter/text.ts";
import { beginPlay } from "../snapshot.ts";
import { rollClassFor } from "../start-roll.ts";

async function forecastFor(cardType: string, actor: Actor.Implementation, ref: string): Promise<string> {
  const { drawForecast } = await import("./forecast.ts");
  try {
    const { card } = rollClassFor(cardType);
    return await drawForecast(card, beginPlay(card, actor, ref));
  } catch (error) {
    if (error instanceof Refusal) return `<p>${escapeHtml(t(error.key, error.data))}</p>`;
    throw error;
  }
}

/** Adds a roll's odds to its button's tooltip as the pointer or the focus arrives. */
export function showOddsOnHover(sheet: HTMLElement, actor: Actor.Implementation): void {
  const addOdds = ({ target, relatedTarget }: PointerEvent | FocusEvent): void => {
    const button = (target as HTMLElement).closest<HTMLElement>("[data-roll]");
    if (!button || button.contains(relatedTarget as Node | null)) return;
    const host = button.closest<HTMLElement>("[data-tooltip-html]") ?? button;
    const { dataset } = host;
    const working = (dataset.working ??= dataset.tooltipHtml ?? "");
    dataset.tooltipHtml = working || "…";
    const { roll = "", ref = button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "" } = button.dataset;
    void forecastFor(roll, actor, ref).then((odds) => {
      dataset.tooltipHtml = working + odds;
      if (game.tooltip.element === host) game.tooltip.activate(host);
    });
  };
  sheet.addEventListener("pointerover", addOdds);
  sheet.addEventListener("focusin", addOdds);
}
