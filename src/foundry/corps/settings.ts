import { settingsShape } from "../../rules/corps/index.ts";
import { defineSettings } from "../shared/adapter/settings.ts";

export const settings = defineSettings("corps", settingsShape);
