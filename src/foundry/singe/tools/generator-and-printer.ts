export { generator } from "../../../rules/singe/generator.ts";
export { printer } from "../../../rules/singe/print.ts";
export { settings } from "../settings.ts";
