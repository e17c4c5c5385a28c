import type { Line } from "../../../../rules/core/ledger.ts";
import { itemsOf } from "../../../../rules/xrpg/index.ts";
import { LEVELS } from "../../../../rules/xrpg/points/campaign.ts";
import type { Character } from "../../../../rules/xrpg/points/character.ts";
import { t } from "../../../shared/adapter/text.ts";

export function lineName({ name, label }: Pick<Line, "name" | "label">): string {
  return label ? t(label) : name;
}

export function levelName(maxStat: number): string {
  return t(`XRPG.Points.Level.${LEVELS.find((level) => level === maxStat) ?? "other"}`);
}

export function pointsText(amount: number): string {
  return t("XRPG.Builder.amount", { amount, points: t("XRPG.Points.cp") });
}

/** The ids of the items that are either had or not had. */
export function unratedIn(character: Character): Set<string> {
  const abilities = itemsOf(character, "xrpgAbility").filter(({ system }) => system.ranks.min === system.ranks.max);
  return new Set([...abilities, ...itemsOf(character, "xrpgRace")].map(({ id }) => id));
}
