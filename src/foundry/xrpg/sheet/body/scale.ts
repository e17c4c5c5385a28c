import { number } from "../../../../rules/core/index.ts";
import type { HybridScale } from "../../../../rules/xrpg/body/hybrid.ts";
import { defineSetting } from "../../../shared/adapter/settings.ts";

const own = { ruleset: "xrpg" };
const hybridBase = defineSetting("hybridBase", number(2, { min: 1.05, max: 10 }), own);
const hybridScalar = defineSetting("hybridScalar", number(1, { min: 0.001, max: 1e6 }), own);

/** X-HYBRID: the world's own scale, if it is not the standard one. */
export function hybridScale(): HybridScale | undefined {
  const scale = { base: hybridBase.get(), scalar: hybridScalar.get() };
  return scale.base === 2 && scale.scalar === 1 ? undefined : scale;
}
