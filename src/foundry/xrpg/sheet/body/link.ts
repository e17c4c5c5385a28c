import { valueOf } from "../../../../rules/xrpg/index.ts";
import { attempt, t } from "../../../shared/adapter/text.ts";
import { ConverterWindow } from "./converter.ts";
import { inBoth, readQuantity } from "./quantities.ts";

/** What `@Units[…]` becomes. Text that names no quantity stays as it was written. */
export function unitLink(text: string): HTMLElement | null {
  const quantity = readQuantity(text);
  if (!quantity) return null;
  const link = document.createElement("button");
  link.type = "button";
  link.className = "xrpg-unit-link";
  link.dataset.quantity = text;
  const { scale, units } = quantity;
  link.textContent = t("XRPG.Units.link", { units: Number(units.toFixed(2)), values: inBoth(scale, valueOf(units)) });
  return link;
}

export function activate(element: HTMLElement): void {
  const link = element.querySelector<HTMLElement>("[data-quantity]");
  if (link)
    link.onclick = (): void => void attempt(() => ConverterWindow.open(readQuantity(link.dataset.quantity ?? "")));
}
