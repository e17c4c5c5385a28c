import { total, type Entity } from "../../rules/core/index.ts";
import type { Problem } from "../../rules/core/ledger.ts";
import { budgetsOf, problemsOf, rollBody } from "../../rules/d4/builder.ts";
import { adjustmentOf, itemsOf, POOLS, profileOf } from "../../rules/d4/play.ts";
import type { Being, BeingData, Bloodline, Skill } from "../../rules/d4/play.ts";
import type { Builder } from "../shared/builder/builder.ts";
import { copyOf, offersOf } from "../shared/builder/catalogue.ts";
import type { Desk } from "../shared/builder/desk.ts";
import { fields } from "../shared/builder/fields.ts";
import { numbers } from "../shared/builder/numbers.ts";
import { options } from "../shared/builder/options.ts";
import { picker } from "../shared/builder/picker.ts";
import { signed, t } from "../shared/text.ts";
import { swapFor } from "./bloodline.ts";
import { settings } from "./settings.ts";
import { factsOf } from "./sheet/items.ts";
import { statName } from "./sheet/play.ts";
import { skillName } from "./skill-name.ts";

const BUDGETS = ["creation", "skills", "languages"] as const;
const STEP_OF: Record<string, string> = {
  bloodline: "bloodline",
  skills: "skills",
  barred: "skills",
  languages: "languages",
  secretLanguage: "languages",
};

/** Saved as it is: pools or skills that no longer fit are flagged at their own steps. */
async function chooseBloodline(desk: Desk<BeingData>, bloodline: Entity<Bloodline>): Promise<unknown> {
  const { build } = desk;
  const { remove, add } = await swapFor(build, bloodline.system, desk.browsing);
  const kept = build.items.filter(({ id }) => !remove.includes(id));
  return desk.save({ ...build, items: [...kept, ...[bloodline, ...add].map((item) => copyOf(item))] });
}

function giftsOf({ adjustments, hp, stamina, size }: Bloodline): string {
  const moved = POOLS.filter((pool) => adjustments[pool]);
  return [
    t("XRPG.D4.Builder.stock", { size: t(`XRPG.D4.Size.${size}`), hp, stamina }),
    ...moved.map((pool) => `${statName(pool)} ${signed(adjustmentOf(adjustments[pool], settings()))}`),
  ].join(" · ");
}

/** A name may be translated, so it serves only for a bloodline that has no key. */
const keyOf = ({ name, system }: Entity<Bloodline>): string => system.key || name;

const bloodlines = options<BeingData>("XRPG.Plural.d4Bloodline", async (desk) =>
  (await offersOf<Bloodline>(["d4Bloodline"], desk.browsing)).map(({ item }) => ({
    name: item.name,
    img: item.img,
    text: giftsOf(item.system),
    chosen: itemsOf(desk.build, "d4Bloodline").some((owned) => keyOf(owned) === keyOf(item)),
    choose: () => chooseBloodline(desk, item),
  })),
);

const pools = numbers<BeingData>((build) => {
  const { natural } = profileOf(build, settings());
  const cells = POOLS.map((pool) => ({
    path: `pools.${pool}`,
    label: statName(pool),
    note: t("XRPG.D4.Builder.rolls", { dice: natural[pool] }),
  }));
  return [cells.slice(0, 3), cells.slice(3)].map((part, index) => ({
    label: t(`XRPG.D4.Builder.row${index}`),
    cells: part,
  }));
});

/** D-BODY */
const bodies = options<BeingData>("XRPG.D4.Builder.rollBody", (desk) =>
  itemsOf(desk.build, "d4Bloodline").flatMap(({ system }) =>
    system.bodies.map((body) => ({
      name: body.name,
      text: t("XRPG.D4.Builder.bodyDice", body),
      choose: () => desk.roll(t("XRPG.D4.Builder.rollBody"), (dice) => rollBody(body, dice)),
    })),
  ),
);

/** A character who has grown past the starting dice is held only to the limit for all. */
function problems(build: Being, base: Being): Problem[] {
  const { used, limit } = budgetsOf(base, settings()).creation;
  const isCreating = used <= limit || !itemsOf(base, "d4Bloodline").length;
  return problemsOf(build, settings(), isCreating, skillName).map(({ key, data }) => {
    const name = key.split(".")[3] ?? "";
    const excess = "used" in data ? Number(data.used) - Number(data.limit) : 1;
    return {
      key,
      data,
      excess,
      id: String(data.name ?? ""),
      step: STEP_OF[name] ?? "pools",
      pending: name === "bloodline",
    };
  });
}

function summary(build: Being): ReturnType<Builder["summary"]> {
  const { stats } = profileOf(build, settings());
  const rated = [...POOLS, "hp", "stamina"] as const;
  return [
    { label: t("XRPG.D4.Step.pools.name"), entries: rated.map((stat) => `${statName(stat)} ${total(stats[stat])}`) },
    ...["d4Bloodline", "d4Trait", "d4Skill", "d4Language", "d4Weapon", "d4Gear"].map((type) => ({
      label: t(`XRPG.Plural.${type}`),
      entries: build.items.flatMap((item) => (item.type === type ? item.name : [])),
    })),
  ];
}

const note = (item: Entity): string => factsOf(item).join(" · ");

export const builder: Builder<BeingData> = {
  labels: "XRPG.D4.Step",
  steps: [
    { id: "bloodline", blocks: [bloodlines], done: (build) => itemsOf(build, "d4Bloodline").length > 0 },
    { id: "pools", blocks: [pools] },
    { id: "body", blocks: [fields(["name", "age", "inches", "pounds"]), bodies] },
    { id: "skills", blocks: [picker<BeingData, Skill>({ types: ["d4Skill"], note, rank: () => "rank" })] },
    { id: "languages", blocks: [picker({ types: ["d4Language"] })] },
    {
      id: "gear",
      blocks: [
        picker({
          types: ["d4Weapon", "d4Gear"],
          note,
          group: ({ type }) => t(`XRPG.Plural.${type}`),
          rank: () => "quantity",
        }),
      ],
    },
  ],
  budgets(build) {
    const budgets = budgetsOf(build, settings());
    return BUDGETS.map((key) => ({
      label: `XRPG.D4.Builder.${key}`,
      total: budgets[key].limit,
      spent: budgets[key].used,
    }));
  },
  problems,
  summary,
};
