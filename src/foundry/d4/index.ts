import { startRoll } from "../shared/cards/start-roll.ts";
import { isSettled } from "../shared/builder/stored.ts";
import { paperworkFeature } from "../shared/generator/index.ts";
import type { Feature, Ruleset } from "../shared/ruleset.ts";
import { simulatorFeature } from "../shared/simulator/index.ts";
import { statusesFor } from "../shared/statuses.ts";
import { icon } from "../shared/system.ts";
import { attempt } from "../shared/text.ts";
import { toolsFor } from "../shared/tool-bar.ts";
import { D4ActionRoll } from "./cards/action.ts";
import { D4AttackRoll } from "./cards/attack.ts";
import { askable, D4ChanceRoll, D4TestRoll } from "./cards/test.ts";
import { stages } from "./fight/index.ts";
import { actors, items } from "./models.ts";

const STATUS_ICONS = {
  surprised: icon("surprised"),
  prone: icon("falling"),
  paralysed: icon("frozen-body"),
  asleep: icon("night-sleep"),
  bound: icon("handcuffed"),
  trance: icon("meditation"),
  wet: icon("water-drop"),
  fatigued: icon("tired-eye"),
  stable: icon("bandage-roll"),
  dying: icon("bleeding-wound"),
  unconscious: icon("knockout"),
  dead: icon("death-skull"),
};

const TOOL_ICONS = { d4Rest: "bed", d4Aid: "kit-medical", d4Harm: "burst", d4Travel: "route", d4Tables: "table" };

const tools = toolsFor(TOOL_ICONS, async (id) => (await import("./tools/index.ts")).open(id));

const play: Feature = {
  async panels() {
    await (await import("./skill-name.ts")).indexSkills();
    return import("./panels.ts");
  },
  tools,
  askable,
  rolls: [D4TestRoll, D4AttackRoll, D4ChanceRoll, D4ActionRoll],
  uses: {
    d4Weapon: (...given) => startRoll("d4Attack", ...given),
    d4Skill: (...given) => startRoll("d4Test", ...given),
  },
  ready() {
    // The builder brings a bloodline's traits itself.
    const follow = (item: Item.Implementation, options: object, userId: string): void => {
      const { actor } = item;
      if (item.type !== "d4Bloodline" || !actor || userId !== game.user.id || isSettled(options)) return;
      const before = actor.items.filter((owned) => owned !== item);
      void attempt(async () => (await import("./bloodline.ts")).followBloodline(actor, item, before));
    };
    Hooks.on("createItem", follow);
    Hooks.on("deleteItem", follow);
  },
};

export const d4: Ruleset = {
  id: "d4",
  actors,
  items,
  statuses: statusesFor("XRPG.D4.Condition", STATUS_ICONS),
  features: [
    play,
    stages,
    simulatorFeature(() => import("./simulator/index.ts")),
    paperworkFeature(() => import("./paperwork.ts")),
  ],
};
