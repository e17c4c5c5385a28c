import { paperworkFeature } from "../shared/generator/index.ts";
import type { Ruleset } from "../shared/ruleset.ts";
import { simulatorFeature } from "../shared/simulator/index.ts";
import { statusesFor } from "../shared/statuses.ts";
import { icon } from "../shared/system.ts";
import { AgentModel, ArmourModel, FoeModel, GearModel, SkillModel, SpecialtyModel, WeaponModel } from "./models.ts";
import { partyTools } from "./party-tools.ts";
import { tasks } from "./task/index.ts";
import { time } from "./time.ts";

export const singe: Ruleset = {
  id: "singe",
  actors: { singeCharacter: AgentModel, singeFoe: FoeModel },
  items: {
    singeWeapon: WeaponModel,
    singeArmour: ArmourModel,
    singeGear: GearModel,
    singeSpecialty: SpecialtyModel,
    singeSkill: SkillModel,
  },
  statuses: [
    ...statusesFor("XRPG.Singe.Condition", {
      surprised: icon("surprised"),
      makeshift: icon("bandage-roll"),
      hospital: icon("hospital-cross"),
      rallying: icon("clover"),
    }),
    ...statusesFor("XRPG.Singe.Status", {
      unconscious: icon("knockout"),
      bleeding: icon("bleeding-wound"),
      dead: icon("death-skull"),
    }),
  ],
  features: [
    { panels: () => import("./panels.ts"), partyTools },
    tasks,
    time,
    simulatorFeature(() => import("./simulator/index.ts")),
    paperworkFeature(() => import("./paperwork.ts")),
  ],
};
