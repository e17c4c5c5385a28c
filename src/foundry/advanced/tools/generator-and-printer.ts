export { generator } from "../../../rules/advanced/generator.ts";
export { printer } from "../../../rules/advanced/print.ts";
export { settings } from "../settings.ts";
