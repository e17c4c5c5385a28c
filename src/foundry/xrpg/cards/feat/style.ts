import { FEAT_OPTIONS, styleIn, type FeatOptions } from "../../../../rules/xrpg/feat/options.ts";
import type { FeatStyle, LuckDraw, DerivedData } from "../../../../rules/xrpg/index.ts";
import { defineSetting } from "../../../shared/adapter/settings.ts";

const settings = Object.entries(FEAT_OPTIONS).map(
  ([key, shape]) => [key, defineSetting(key, shape, { ruleset: "xrpg" })] as const,
);

/** How this actor rolls now: the world's method and its own luck. Nothing, if that is the plain way. */
export function styleOf(derived: DerivedData, luck: LuckDraw[] = []): FeatStyle | undefined {
  const options = Object.fromEntries(settings.map(([key, setting]) => [key, setting.get()])) as FeatOptions;
  return styleIn(options, derived, { jinx: luck.find(({ kind }) => kind === "jinx") });
}
