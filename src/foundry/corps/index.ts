import { total } from "../../rules/core/index.ts";
import { canAct, initiativeOf } from "../../rules/corps/index.ts";
import type { TurnOrder } from "../shared/combat/turn-order.ts";
import { paperworkFeature } from "../shared/generator/index.ts";
import type { Ruleset } from "../shared/ruleset.ts";
import { simulatorFeature } from "../shared/simulator/index.ts";
import { statusesFor } from "../shared/statuses.ts";
import { icon } from "../shared/system.ts";
import { actors, BeingModel, items } from "./models.ts";
import { points } from "./points.ts";
import { partyTools } from "./party-tools.ts";
import { tasks } from "./task/index.ts";

const STATUS_ICONS = {
  wounded: icon("bleeding-wound"),
  immobile: icon("weight"),
  unconscious: icon("knockout"),
  dead: icon("death-skull"),
};

const turnOrder: TurnOrder = {
  roundSeconds: 1,
  initiative({ system }) {
    if (!(system instanceof BeingModel)) return { value: 0 };
    const rating = initiativeOf(system);
    return { rating, value: total(rating), label: "XRPG.Corps.initiative" };
  },
  canAct: ({ system }) => !(system instanceof BeingModel) || canAct(system.profile),
};

export const corps: Ruleset = {
  id: "corps",
  actors,
  items,
  statuses: statusesFor("XRPG.Corps.Condition", STATUS_ICONS),
  features: [
    { panels: () => import("./panels.ts"), partyTools, turnOrder, points },
    tasks,
    simulatorFeature(() => import("./simulator/index.ts")),
    paperworkFeature(() => import("./paperwork.ts")),
  ],
};
