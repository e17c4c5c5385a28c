import { openManual } from "../learn/index.ts";
import type { Panel } from "../sheets/panel.ts";
import { brokenPanel } from "./broken.ts";
import { effectPanels } from "./effects.ts";
import { headerPanel } from "./header.ts";
import { prosePanels } from "./prose.ts";

/** What the sheets of every ruleset have. */
export const panels: Panel[] = [
  headerPanel("Actor", openManual),
  headerPanel("Item", openManual),
  ...prosePanels,
  ...effectPanels,
  brokenPanel,
];
