// Each export is a ruleset's id, and a value of `xrpg preview --ruleset`.
export { xrpg } from "./xrpg.ts";
export { singe } from "./singe.ts";
export { corps } from "./corps.ts";
export { advanced } from "./advanced.ts";
export { d4 } from "./d4.ts";
