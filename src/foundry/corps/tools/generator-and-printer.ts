export { generator } from "../../../rules/corps/generator.ts";
export { printer } from "../../../rules/corps/print.ts";
export { settings } from "../settings.ts";
