import { total, type Entity } from "../../../rules/core/index.ts";
import {
  ABILITY_CATEGORIES,
  abilityCost,
  abilityProblem,
  actionOf,
  asKeptUp,
  bonusesOf,
  proficiencyLevel,
  isMade,
  itemsOf,
} from "../../../rules/xrpg/index.ts";
import { lineagesOf, proficiencyCost, pushLimits, pushOf, staminaOf, titleOf } from "../../../rules/xrpg/index.ts";
import type { Ability, Figure, Prices } from "../../../rules/xrpg/index.ts";
import { writeField } from "../../shared/documents/write.ts";
import type { Panel } from "../../shared/sheets/panel.ts";
import { byName, signed, t } from "../../shared/text.ts";
import { BEINGS, figureOf } from "../figures.ts";
import { measure } from "../measures.ts";
import { abilityOf } from "./facts.ts";
import { ratingsOf, valuesOf } from "./numbers.ts";
import { priceTable } from "./prices.ts";
import { UnskilledWindow } from "./unskilled.ts";
import { CARDS, useAbility } from "./use.ts";

function pushControl({ profile: { stats } }: Figure, ability: Ability): object | null {
  const push = pushOf(ability, stats);
  if (!push && !isMade(ability, "overload") && !(ability.switchable && ability.strength === "rank")) return null;
  const { min, max } = pushLimits(ability, stats);
  const lasts = t("XRPG.Ability.lasts", { time: measure("time", staminaOf(ability, stats)) });
  return { shown: push ? signed(push) : t("XRPG.Ability.full"), lasts, atMin: push <= min, atMax: push >= max };
}

function abilityRow(figure: Figure, item: Entity<Ability>, prices: Prices): object {
  const { id, img, system } = item;
  const { rank, ranks, switchable, on } = system;
  const problem = abilityProblem(item, figure.profile.stats);
  const modifiers = Object.values(system.modifiers).map(({ name, layers, note }) =>
    [name, layers > 1 && `×${layers}`, note && `(${note})`].filter(Boolean).join(" "),
  );
  const action = actionOf(system);
  const kept = asKeptUp(item, figure.being);
  const values = valuesOf(figure, kept.system).map(({ label, value }) => `${label} ${value}`);
  return {
    id,
    img,
    name: titleOf(item),
    usable: action && CARDS[action],
    rated: ranks.min !== ranks.max || rank !== ranks.min,
    rank,
    switchable,
    on,
    push: pushControl(figure, system),
    detail: [...modifiers, ...values].join(" · "),
    problem: problem ? t(problem.key, problem.data) : kept !== item && t("XRPG.Ability.tooTired"),
    ratings: ratingsOf(figure, kept),
    cost: abilityCost(system, prices).total,
  };
}

function proficiencyRows({ being }: Figure, prices: Prices): object[] {
  const rows = lineagesOf(being).map(({ item, broader }) => {
    const modifiers = broader.map(({ id, name, system }) => ({ id, name, value: system.rank }));
    const rating = { base: item.system.rank, modifiers };
    const level = proficiencyLevel(total(rating));
    const bonuses = bonusesOf(item.system);
    const shared = Object.entries(bonuses)
      .filter(([, value]) => value && bonuses.skill < item.system.rank)
      .map(([part, value]) => `${t(`XRPG.Function.${part}`)} ${signed(value)}`);
    return {
      id: item.id,
      img: item.img,
      name: item.name,
      path: [...broader, item].map(({ name }) => name).join(" / "),
      depth: Math.min(2, broader.length),
      rated: true,
      rank: item.system.rank,
      detail: [t(`XRPG.Tier.${item.system.tier}`), level && t(`XRPG.Ability.Level.${level}`), ...shared]
        .filter(Boolean)
        .join(" · "),
      ratings: [{ label: t("XRPG.Ability.stacked"), rating, shown: signed(total(rating)) }],
      cost: proficiencyCost(item.system, prices).total,
    };
  });
  return rows.sort((a, b) => byName({ name: a.path }, { name: b.path }));
}

export const abilitiesPanel: Panel<Actor.Implementation> = {
  on: BEINGS,
  place: "abilities",
  template: "xrpg/abilities/list",

  context({ document }) {
    const figure = figureOf(document);
    const prices = priceTable.get();
    const abilities = itemsOf(figure.being, "xrpgAbility").sort(byName);
    const groups = ABILITY_CATEGORIES.map((category) => ({
      label: t(`XRPG.Ability.Plural.${category}`),
      rows: abilities
        .filter(({ system }) => system.category === category)
        .map((one) => abilityRow(figure, one, prices)),
    }));
    groups.push({ label: t("XRPG.Plural.xrpgProficiency"), rows: proficiencyRows(figure, prices) });
    return { groups: groups.filter(({ rows }) => rows.length > 0) };
  },

  actions: {
    useAbility: ({ document, item, event }) => useAbility(document, item?.id ?? "", { event }),
    switchAbility: ({ document, item }) =>
      item && writeField(item, "on", !abilityOf(figureOf(document).being, item.id ?? "").system.on),
    pushAbility({ document, item, target }) {
      const { being, profile } = figureOf(document);
      const { system } = abilityOf(being, item?.id ?? "");
      const push = pushOf(system, profile.stats) + Number(target.dataset.by);
      return item && writeField(item, "push", pushOf({ ...system, push }, profile.stats));
    },
    tryUnskilled: ({ document }) => new UnskilledWindow(document).render({ force: true }),
  },
};
