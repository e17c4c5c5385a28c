import { FEAT_OPTIONS, styleIn, type FeatOptions } from "../../../rules/xrpg/feat/options.ts";
import type { FeatStyle, LuckDraw, Profile } from "../../../rules/xrpg/index.ts";
import { defineSetting } from "../../shared/settings.ts";

const settings = Object.entries(FEAT_OPTIONS).map(
  ([key, shape]) => [key, defineSetting(key, shape, { ruleset: "xrpg" })] as const,
);

/** How this being rolls now: the world's method and its own luck. Nothing, if that is the plain way. */
export function styleOf(profile: Profile, luck: LuckDraw[] = []): FeatStyle | undefined {
  const options = Object.fromEntries(settings.map(([key, setting]) => [key, setting.get()])) as FeatOptions;
  return styleIn(options, profile, { jinx: luck.find(({ kind }) => kind === "jinx") });
}
