import { settingsShape, type Settings } from "../../rules/advanced/index.ts";
import { group } from "../../rules/core/index.ts";
import { defineSettings } from "../shared/adapter/settings.ts";

const { options: switches, ...numbers } = settingsShape.fields;
const options = defineSettings("advanced", switches);
const base = defineSettings("advanced", group(numbers));

export function settings(): Settings {
  return { ...base(), options: options() };
}
