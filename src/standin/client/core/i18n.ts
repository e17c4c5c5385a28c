import { getProperty } from "../../common/objects.ts";
import type { Data } from "../../common/plain.ts";

const OUR_KEY = /^(XRPG|TYPES)\./;

export const i18n = {
  lang: "en",
  /** Filled after `init`, so a key that is localized sooner counts as missing. */
  translations: {} as Data,

  has(key: string): boolean {
    return typeof getProperty(i18n.translations, key) === "string";
  },

  localize(key: string): string {
    const text = getProperty(i18n.translations, key);
    if (typeof text === "string") return text;
    if (OUR_KEY.test(key)) console.error(`Missing translation: ${key}`);
    return key;
  },

  format(key: string, data: Data = {}): string {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => String(data[name]));
  },
};
