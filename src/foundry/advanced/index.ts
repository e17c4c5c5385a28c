import { startRoll } from "../shared/cards/start-roll.ts";
import { paperworkFeature } from "../shared/generator/index.ts";
import type { Feature, Ruleset } from "../shared/ruleset.ts";
import { simulatorFeature } from "../shared/simulator/index.ts";
import { icon } from "../shared/system.ts";
import { AdvancedAttackRoll } from "./attack/index.ts";
import { AdvancedDeedRoll } from "./deed.ts";
import { BeingModel, CreatureModel, GearModel, SkillModel, WeaponModel } from "./models.ts";
import { partyTools } from "./party-tools.ts";
import { AdvancedSkillRoll } from "./skill.ts";
import { tracker } from "./tracker/index.ts";

const play: Feature = {
  panels: () => import("./panels.ts"),
  rolls: [AdvancedSkillRoll, AdvancedAttackRoll, AdvancedDeedRoll],
  partyTools,
  points: { bought: [], awarded: ["level", "experience", "skillPoints"], prices: {} },
  askable: [{ card: "advancedSkill", refs: async () => (await import("./skill-refs.ts")).skillRefs(), controls: [] }],
  uses: {
    advancedSkill: (...use) => startRoll("advancedSkill", ...use),
    advancedWeapon: (...use) => startRoll("advancedAttack", ...use),
  },
};

export const advanced: Ruleset = {
  id: "advanced",
  actors: { advancedCharacter: BeingModel, advancedCreature: CreatureModel },
  items: { advancedSkill: SkillModel, advancedWeapon: WeaponModel, advancedGear: GearModel },
  statuses: [{ id: "unconscious", img: icon("knockout"), name: "XRPG.Advanced.Sheet.out" }],
  features: [
    play,
    tracker,
    simulatorFeature(() => import("./simulator/index.ts")),
    paperworkFeature(() => import("./paperwork.ts")),
  ],
};
