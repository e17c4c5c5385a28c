import { word } from "../models.ts";

/** Before an attribute's key, it names the bare Aptitude. */
export const UNTRAINED = "untrained-";

export function untrainedName(attribute: string): string {
  return word("untrained", { attribute: word(`Stat.${attribute}`) });
}
