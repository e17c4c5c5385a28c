export { generator } from "../../../rules/d4/generator.ts";
export { printer } from "../../../rules/d4/print.ts";
export { settings } from "../settings.ts";
