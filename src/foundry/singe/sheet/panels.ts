import type { Panel } from "../../shared/sheets/panel.ts";
import { actorPanels } from "./actor.ts";
import { itemPanels } from "./items.ts";

export const panels: Panel[] = [...actorPanels, ...itemPanels];
