import { total, type Entity } from "../../rules/core/index.ts";
import { withField, withItem } from "../../rules/core/ledger-edits.ts";
import { worsened, type Problem } from "../../rules/core/ledger.ts";
import {
  attributeCost,
  boughtBranches,
  budgetsOf,
  missingAbove,
  problemsOf,
  skillCost,
} from "../../rules/corps/builder.ts";
import { aptitudeOf, ATTRIBUTES, isPrimary, itemsOf, MELEE, rankOf } from "../../rules/corps/index.ts";
import type { Being, BeingData, Branch, Skill } from "../../rules/corps/index.ts";
import type { Builder } from "../shared/builder/builder.ts";
import { copyOf } from "../shared/builder/catalogue.ts";
import { fields } from "../shared/builder/fields.ts";
import { numbers } from "../shared/builder/numbers.ts";
import { readyMade } from "../shared/builder/options.ts";
import { picker } from "../shared/builder/picker.ts";
import { t } from "../shared/text.ts";
import { word } from "./models.ts";
import { rankTable } from "./ranks.ts";
import { settings } from "./settings.ts";
import { budgets } from "./sheet/being.ts";

const GEAR = ["corpsWeapon", "corpsArmour", "corpsGear"];
const TRAITS = ["corpsTrait", "corpsPower"];
const STEP_OF: Record<string, string> = { ap: "attributes", pow: "attributes", campaigns: "campaign" };

const plural = ({ type }: { type: string }): string => t(`XRPG.Plural.${type}`);

const attributes = numbers<BeingData>(({ system }) => [
  {
    label: t("XRPG.Sheet.attributes"),
    cells: ATTRIBUTES.map((key) => {
      const level = system.attributes[key];
      const note = word("Builder.attribute", { aptitude: aptitudeOf(level), cost: attributeCost(level) });
      return { path: `attributes.${key}`, label: word(`Stat.${key}`), note };
    }),
  },
]);

const melee = numbers<BeingData>(() => [
  { label: word("Sheet.melee"), cells: MELEE.map((key) => ({ path: `melee.${key}`, label: word(`Stat.${key}`) })) },
]);

/** A skill and those above it come at their first level or, if that is too dear, unbought. */
function withSkill(build: Being, skill: Entity<Skill>, offers: Entity<Skill>[]): Being {
  const added = [...missingAbove(build, skill.system, offers).map((parent) => copyOf<Skill>(parent)), skill];
  const at = (levels: number): Being =>
    added.reduce((next, one) => {
      const free = isPrimary(one.system) ? aptitudeOf(build.system.attributes[one.system.attribute]) : 0;
      return withItem(next, withField(one, "level", free + levels));
    }, build);
  return budgetsOf(at(1), settings()).sp.left < 0 ? at(0) : at(1);
}

function withoutSkill(build: Being, { id }: Entity): Being {
  const branches = boughtBranches(build);
  const isWithin = (branch?: Branch): boolean => Boolean(branch && (branch.item.id === id || isWithin(branch.parent)));
  return { ...build, items: build.items.filter((item) => !isWithin(branches.get(item.id))) };
}

const skills = picker<BeingData, Skill>({
  types: ["corpsSkill"],
  group: ({ system }) => word(`Tier.${system.tier}`),
  note({ id, system }, build) {
    const branch = boughtBranches(build).get(id);
    const level = branch ? total(branch.rating) : 0;
    const cost = skillCost(system, build.system.attributes[system.attribute]);
    const under = branch?.parent
      ? word("Builder.under", { name: branch.parent.item.name })
      : word(`Stat.${system.attribute}`);
    return word("Builder.skill", { under, level, rank: t(rankOf(level)), cost });
  },
  rank: () => "level",
  fields: ({ system }) => [
    ...(isPrimary(system) ? ["familiar", "competition"] : []),
    ...(system.promotable ? ["promoted"] : []),
  ],
  add: withSkill,
  remove: withoutSkill,
});

/** What only needs the GM's word bars nothing; the review lists it. */
function problems(build: Being): Problem[] {
  return problemsOf(build, settings())
    .filter(({ severity }) => severity === "illegal")
    .map(({ key, data, item }) => {
      const step = STEP_OF[key.split(".").at(-1) ?? ""] ?? "skills";
      return { key, data, step, id: item, excess: Number(data.points ?? 1) };
    });
}

/** The AP or SP that a change would leave owing, beyond any that were owed before. */
export function newDebt(before: Being, after: Being): Problem | undefined {
  const debts = (build: Being): Problem[] => problems(build).filter(({ key }) => /\.[as]p$/.test(key));
  return worsened(debts(before), debts(after));
}

const namesOf = (build: Being, types: string[]): string[] =>
  build.items.flatMap(({ type, name }) => (types.includes(type) ? name : []));

const ready = readyMade<BeingData>({
  pack: "xrpg.corps-characters",
  paths: ["attributes", "melee", "details", "age", "centimetres", "kilograms"],
  replaces: ["corpsSkill", ...TRAITS, ...GEAR],
});

export const builder: Builder<BeingData> = {
  labels: "XRPG.Corps.Step",
  steps: [
    { id: "campaign", blocks: [picker({ types: ["corpsCampaign"] })], shown: () => game.user.isGM },
    { id: "attributes", blocks: [attributes, ready] },
    { id: "traits", blocks: [picker({ types: TRAITS, group: plural, fields: () => ["ap", "sp"] })] },
    {
      id: "skills",
      blocks: [{ template: "corps/ranks", context: rankTable }, skills],
      done: (build) => itemsOf(build, "corpsSkill").length > 0,
    },
    {
      id: "gear",
      blocks: [melee, picker({ types: GEAR, group: plural, rank: () => "quantity", fields: () => ["place"] })],
    },
    {
      id: "life",
      blocks: [
        fields(
          ["name", "age", "centimetres", "kilograms", "details.occupation"],
          ["details.background", "details.appearance"],
        ),
      ],
    },
  ],
  budgets,
  problems,
  summary(build) {
    const approvals = problemsOf(build, settings()).filter(({ severity }) => severity === "approval");
    return [
      {
        label: t("XRPG.Sheet.attributes"),
        entries: ATTRIBUTES.map((key) => `${word(`Stat.${key}`)} ${build.system.attributes[key]}`),
      },
      {
        label: t("XRPG.Plural.corpsSkill"),
        entries: [...boughtBranches(build).values()].map(({ item, rating }) => `${item.name} ${total(rating)}`),
      },
      { label: t("XRPG.Plural.corpsTrait"), entries: namesOf(build, TRAITS) },
      { label: t("XRPG.Plural.corpsGear"), entries: namesOf(build, GEAR) },
      ...(approvals.length
        ? [{ label: word("Builder.approval"), entries: approvals.map(({ key, data }) => t(key, data)) }]
        : []),
    ];
  },
};
