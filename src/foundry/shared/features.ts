import { cardSteps } from "./cards/card-steps.ts";
import { cardRequests } from "./cards/card-requests.ts";
import { fights } from "./combat/index.ts";
import { oneHistory } from "./history/requests.ts";
import { learn } from "./learn/index.ts";
import { changesCards } from "./party/changes-card.ts";
import type { Feature } from "./ruleset.ts";
import { selfCheck } from "./self-check/index.ts";
import { worldTime } from "./time.ts";
import { toolBar } from "./tool-bar.ts";
import { gmTools } from "./tools/index.ts";
import { transfer } from "./transfer/index.ts";
import { welcome } from "./welcome/index.ts";

/** What every ruleset has. */
export const SHARED_FEATURES: Feature[] = [
  { panels: () => import("./panels/index.ts") },
  toolBar,
  oneHistory,
  cardSteps,
  cardRequests,
  changesCards,
  worldTime,
  fights,
  gmTools,
  transfer,
  welcome,
  selfCheck,
  learn,
];
