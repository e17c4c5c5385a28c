import { settingsShape } from "../../rules/singe/index.ts";
import { defineSettings } from "../shared/adapter/settings.ts";

export const settings = defineSettings("singe", settingsShape);
