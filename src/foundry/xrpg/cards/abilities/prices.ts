import { pricesShape } from "../../../../rules/xrpg/index.ts";
import { defineSetting } from "../../../shared/adapter/settings.ts";

/** Costs are worked out as sheets are drawn. */
export function redrawPrices(): void {
  for (const actor of game.actors) for (const document of [actor, ...actor.items]) document.render();
  for (const item of game.items) item.render();
}

/** The world's price table. */
export const priceTable = defineSetting("prices", pricesShape, { ruleset: "xrpg", onChange: redrawPrices });
