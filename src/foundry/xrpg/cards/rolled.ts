import { total, type Rating } from "../../../rules/core/index.ts";
import { featDice, type FeatStyle, type LuckDraw, type Rolled } from "../../../rules/xrpg/index.ts";
import { t } from "../../shared/adapter/text.ts";
import type { Seen } from "../../shared/history/participants.ts";

export function featFormula(rating: number, style?: FeatStyle): string {
  return featDice(rating, style);
}

export function luckName({ source, kind, name, bonus }: LuckDraw): string {
  return t(`XRPG.Luck.Draw.${source}.${kind}`, { name, bonus });
}

/** What was out of the ordinary. Of a foe's roll, only what anyone would see. */
function notesOf({ event, luck = [] }: Rolled, known: boolean): string[] {
  const isTold = event && (known || event === "limitBreak" || event === "fauxPas");
  return [...(isTold ? [t(`XRPG.Feat.Event.${event}`)] : []), ...(known ? luck.map(luckName) : [])];
}

/** One line of a card's working, for the `shared/rolled` partial. A foe's numbers never reach the page. */
export function rolledLine(
  who: Seen,
  stat: string,
  rolled?: Rolled | { rating: Rating; roll?: undefined },
): object | undefined {
  if (!rolled) return undefined;
  const notes = rolled.roll === undefined ? [] : notesOf(rolled, who.known);
  const line = { who: who.name, stat: t(`XRPG.Short.${stat}`), notes };
  if (!who.known) return line;
  const { rating } = rolled;
  if (rolled.roll === undefined) return { ...line, rating, result: total(rating) };
  return { ...line, rating, result: rolled.roll, formula: rolled.formula ?? featFormula(total(rating)) };
}
