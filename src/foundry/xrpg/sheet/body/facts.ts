import { total, type Rating } from "../../../../rules/core/index.ts";
import { valueOf } from "../../../../rules/xrpg/index.ts";
import { explain } from "../../../shared/adapter/templates.ts";
import { escapeHtml, t } from "../../../shared/adapter/text.ts";
import { measureUnits, type Scale } from "../../models/measures.ts";
import { inBoth } from "./quantities.ts";

/** One figure on the Body tab. `working` is the HTML of its tooltip. */
export interface Fact {
  label: string;
  value: string;
  working?: string;
  warns?: boolean;
}

export function word(key: string, data?: Parameters<typeof t>[1]): string {
  return t(`XRPG.Body.${key}`, data);
}

export function fact(label: string, value: string, rating?: Rating, note = ""): Fact {
  const remark = note && `<p>${escapeHtml(note)}</p>`;
  return { label, value, working: (rating ? explain(rating, word("inUnits", { label })) : "") + remark };
}

/** A rating as the real value that it stands for. */
export function measured(label: string, scale: Scale, rating: Rating): Fact {
  return fact(label, measureUnits(scale, total(rating)), rating, inBoth(scale, valueOf(total(rating))));
}
