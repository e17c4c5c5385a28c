import { choice, flag, group, type Data } from "../../core/index.ts";
import { CLOCK_OPTIONS } from "../clock.ts";
import { FEAT_OPTIONS } from "../feat/options.ts";

export const tacticsShape = group({
  approach: choice("XRPG.Simulator.Xrpg.Approach", ["shoot", "charge"]),
  manoeuvres: flag(true),
});
export type Tactics = Data<typeof tacticsShape>;

export const rulesShape = group({ ...FEAT_OPTIONS, ...CLOCK_OPTIONS });
export type Rules = Data<typeof rulesShape>;
