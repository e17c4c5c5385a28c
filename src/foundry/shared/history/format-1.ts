// Settings that only format 1 wrote. They are read once, as the history begins.
import { group, list, number, optionalNumber, text } from "../../../rules/core/index.ts";
import { defineSetting } from "../adapter/settings.ts";

export const timeFraction = defineSetting("timeFraction", number(0), { hidden: true });

export const timeLog = defineSetting(
  "timeLog",
  group({
    at: optionalNumber(),
    behind: list(group({ uuid: text(), seconds: number(0) })),
    /** `landed` is a list of changes as JSON. */
    stretches: list(group({ from: number(0), to: number(0), landed: text("[]") })),
  }),
);
