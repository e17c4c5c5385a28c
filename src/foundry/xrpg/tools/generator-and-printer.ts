export { generator } from "../../../rules/xrpg/generator/index.ts";
export { printer } from "../../../rules/xrpg/print.ts";
export { campaign as settings } from "../builder/points/campaign.ts";
