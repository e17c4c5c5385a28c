import { startRoll } from "../../shared/cards/start-roll.ts";
import type { SheetClick } from "../../shared/sheets/panel.ts";
import { addNarrower, raise } from "./skills.ts";

/** A button says what it does in `data-does`. */
export function answer({ document, item, target: { dataset } }: SheetClick<Actor.Implementation>): unknown {
  if (!item) return undefined;
  if (dataset.does === "reload") return startRoll("corpsReload", document, item.id ?? "", { dialog: false });
  return dataset.does === "raise" ? raise(document, item) : addNarrower(document, item);
}
