import { formulaOf, pool, total } from "../core/index.ts";
import {
  conditionsPart,
  detailsPart,
  gearPart,
  listPart,
  namesOf,
  type Cell,
  type Printer,
} from "../core/print/model.ts";
import { ACTOR_SHAPES, itemsOf, poolsOf, settingsShape, type Being, type Settings } from "./data/index.ts";
import { meanOf, profileOf } from "./profile.ts";
import { POOLS, type Stat } from "./tables.ts";
import { attackerOf, defenderOf, reachOf, unarmed } from "./weapons.ts";

export const printer: Printer<Being, Settings> = {
  actors: ACTOR_SHAPES,
  rules: settingsShape,
  parts(being, { say, rules, effects }) {
    const profile = profileOf(being, rules, effects);
    const figure = { who: { uuid: "", name: being.name, img: "" }, being, profile };
    const { system } = being;
    const word = (key: string): string => say(`XRPG.D4.${key}`);
    const stat = (key: Stat): { label: string; value: number } => ({
      label: word(`Stat.${key}`),
      value: total(profile.stats[key]),
    });
    const attacks = [...itemsOf(being, "d4Weapon"), unarmed(say("XRPG.Attack.unarmed"))].map((weapon): Cell[] => {
      const { dice, bonus, damage } = attackerOf(figure, weapon);
      const { count, faces } = weapon.system.damage;
      const harm = formulaOf(pool(count, faces, Math.floor(total(damage))));
      return [
        weapon.name,
        Math.floor(total(dice)),
        total(bonus),
        harm,
        say("XRPG.Measure.metres", { value: reachOf(weapon.system) }),
      ];
    });
    const head = ["", say("XRPG.Print.dice"), say("XRPG.Print.bonus"), word("Stat.damage"), say("XRPG.Print.range")];
    const skills = itemsOf(being, "d4Skill").map(({ name, system }) => [
      name,
      Math.floor(total(meanOf(profile, poolsOf(system)))),
      system.rank,
      system.bonus,
    ]);
    const guard = defenderOf(figure);
    const body = [
      { label: say("TYPES.Item.d4Bloodline"), value: itemsOf(being, "d4Bloodline")[0]?.name ?? "" },
      { label: say("TYPES.Item.d4Size"), value: word(`Size.${profile.size}`) },
      { ...stat("defence"), value: formulaOf(pool(Math.max(0, Math.floor(total(guard.dice))), 4, total(guard.bonus))) },
      ...(["attackSpeed", "fatigue"] as const).map(stat),
      { label: word("Sheet.load"), value: word(`Load.${profile.load}`) },
    ];
    const tracks = [
      { ...profile.health, label: word("Stat.hp") },
      { ...profile.stamina, label: word("Stat.stamina") },
    ];
    return [
      {
        kind: "figures",
        title: say("XRPG.Print.attributes"),
        wide: true,
        columns: 7,
        cells: POOLS.map((key) => ({ ...stat(key), value: profile.pools[key] })),
      },
      { kind: "tracks", title: say("XRPG.Print.health"), tracks },
      { kind: "figures", title: say("XRPG.Print.body"), columns: 3, cells: body },
      { kind: "table", title: say("XRPG.Attack.heading"), wide: true, head, rows: attacks, room: 4 },
      {
        kind: "table",
        title: say("XRPG.Print.skills"),
        head: ["", say("XRPG.Print.dice"), say("XRPG.Field.rank"), say("XRPG.Print.bonus")],
        rows: skills,
        room: 12,
      },
      listPart(say("XRPG.Print.traits"), namesOf(itemsOf(being, "d4Trait")), 6),
      listPart(say("XRPG.Plural.d4Language"), namesOf(itemsOf(being, "d4Language")), 3),
      gearPart(being, say, { weight: "XRPG.Print.pounds" }),
      conditionsPart(system.conditions, "XRPG.D4.Condition", say),
      detailsPart(say("XRPG.Print.details"), [
        [say("XRPG.Field.age"), word(`Age.${system.age}`)],
        [
          say("XRPG.Print.body"),
          system.inches ? say("XRPG.Print.imperial", { inches: system.inches, pounds: system.pounds }) : "",
        ],
        [
          say("XRPG.Print.reputation"),
          Object.values(system.reputation)
            .map(({ area, value }) => `${area} ${value}`)
            .join(", "),
        ],
      ]),
    ];
  },
};
