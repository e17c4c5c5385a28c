import { itemsOf, type BeingData } from "../../rules/corps/index.ts";
import { builderHeader } from "../shared/builder/header.ts";
import { fieldsPanel } from "../shared/panels/fields.ts";
import { itemListPanel } from "../shared/panels/item-list.ts";
import type { Panel } from "../shared/sheets/panel.ts";
import { actors, items } from "./models.ts";
import { answer } from "./sheet/actions.ts";
import { budgets, DETAILS, load, play, points, vitals } from "./sheet/being.ts";
import { body } from "./sheet/body.ts";
import { itemFields, rowsOf, summary } from "./sheet/items.ts";
import { skills } from "./sheet/skills.ts";

const [BEINGS, ITEMS, HEROES] = [Object.keys(actors), Object.keys(items), ["corpsCharacter"]];
const partials = ["corps/chart", "shared/condition-chip"];

export const panels: Panel[] = [
  { on: [...BEINGS, ...ITEMS], place: "header", template: "corps/summary", context: summary },
  builderHeader<BeingData>({
    on: HEROES,
    budgets,
    load: () => import("./builder.ts"),
    isNew: (build) => !itemsOf(build, "corpsSkill").length,
  }),
  { on: BEINGS, place: "side", template: "corps/vitals", partials, context: vitals, actions: { corps: answer } },
  { on: BEINGS, place: "main", template: "corps/play", context: play },
  { on: BEINGS, place: "main", template: "corps/skills", partials: ["corps/ranks"], context: skills },
  fieldsPanel({ on: BEINGS, place: "details" }, DETAILS),
  itemListPanel({ on: BEINGS, place: "abilities" }, rowsOf(["corpsTrait", "corpsPower", "corpsCampaign"])),
  { on: BEINGS, place: "gear", template: "corps/load", context: load },
  itemListPanel({ on: BEINGS, place: "gear" }, rowsOf(["corpsWeapon", "corpsArmour", "corpsGear"])),
  { on: BEINGS, place: "body", template: "corps/body", partials, context: body },
  { on: HEROES, place: "points", template: "corps/points", context: points },
  fieldsPanel({ on: ITEMS, place: "main" }, itemFields),
];
