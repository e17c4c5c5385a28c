import { settingsShape } from "../../rules/ite/index.ts";
import { defineSetting } from "../shared/adapter/settings.ts";

export const enabled = defineSetting("iteEnabled", settingsShape.fields.enabled, { requiresReload: true });
export const startingLifetime = defineSetting("iteLifetime", settingsShape.fields.lifetime, { ruleset: "ite" });
