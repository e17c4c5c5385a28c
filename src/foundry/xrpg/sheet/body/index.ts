import type { Feature } from "../../../shared/rulesets/ruleset.ts";
// Settings must be defined before `init`, though only lazy code reads these.
import "./scale.ts";

export async function openConverter(): Promise<void> {
  await (await import("./converter.ts")).ConverterWindow.open();
}

export const bodies: Feature = {
  api: { openConverter },
  init() {
    // The types leave out `id` and `onRender`.
    const units = {
      id: "xrpg-units",
      pattern: /@Units\[([^\]]{1,40})\]/g,
      enricher: async ([, text = ""]: RegExpMatchArray): Promise<HTMLElement | null> =>
        (await import("./link.ts")).unitLink(text),
      onRender: (element: HTMLElement): void => void import("./link.ts").then(({ activate }) => activate(element)),
    };
    CONFIG.TextEditor.enrichers.push(units);
  },
};
