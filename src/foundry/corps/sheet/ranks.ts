import { rankOf, RANKS } from "../../../rules/corps/index.ts";
import { t } from "../../shared/adapter/text.ts";
import { word } from "../models.ts";

/** C-RANK: for the `corps/ranks` template. */
export function rankTable(): { ranks: object[] } {
  const ranks = RANKS.map((id, index) => ({
    level: index + 1 < RANKS.length ? index + 1 : `${RANKS.length}+`,
    standing: word(`Standing.${id}`),
    learning: t(rankOf(index + 1)),
    belt: word(`Belt.${id}`),
  }));
  return { ranks };
}
