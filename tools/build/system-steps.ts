import { readFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { mentionedIcons } from "../packs/mentions.ts";
import { bundleStep } from "./bundle-step.ts";
import { filesUnder, importedBy, readJson, write, writeJson } from "./files.ts";
import { copyStep, fontStep, licencesStep, sassStep } from "./step-kinds.ts";
import type { Step } from "./step.ts";

const manifest: Step = {
  name: "manifest",
  inputs: ["system.json"],
  outputs: ["dist/system.json"],
  run() {
    const system = readJson<{ flags?: { hotReload?: unknown } }>("system.json");
    delete system.flags?.hotReload;
    writeJson("dist/system.json", { ...system, version: readJson<{ version: string }>("package.json").version });
  },
};

const packs: Step = {
  name: "packs",
  inputs: ["packs", "docs", "system.json", "tools/packs", ...importedBy("tools/packs/index.ts")],
  outputs: ["dist/packs", "dist/entries", "dist/icons"],
  variant: [...mentionedIcons().keys()].sort().join(),
  async run() {
    const { buildPacks } = await import("../packs/index.ts");
    await buildPacks(resolve("dist"));
  },
};

/** The steps that make the Foundry package in `dist/`. */
export function systemSteps(dev: boolean): Step[] {
  return [
    manifest,
    bundleStep("system", "src/foundry/index.ts", ["dist/xrpg.js", "dist/chunks"], dev),
    sassStep("system-styles", "styles/xrpg.scss", "dist/xrpg.css", !dev),
    copyStep("templates", { "dist/templates": "templates" }),
    copyStep("maps", { "dist/maps": "packs/maps" }),
    copyStep("languages", { "dist/lang": "lang" }),
    packs,
    fontStep("barlow-condensed", [500, 600, 700], "dist/fonts"),
    copyStep("licences", { "dist/LICENSE": "LICENSE", "dist/CREDITS.md": "CREDITS.md" }),
    licencesStep("system-libraries", ["cssfilter", "minisearch", "morphdom", "papaparse", "pure-rand", "xss"], "dist"),
  ];
}

/** Zips what the given steps wrote, and so nothing that strayed into `dist/`. */
export function zipStep(steps: Step[]): Step {
  const inputs = steps.flatMap((step) => step.outputs);
  return {
    name: "zip",
    inputs,
    outputs: ["dist/xrpg.zip"],
    async run() {
      const { zipSync } = await import("fflate");
      const entries = filesUnder(...inputs).map((file) => [posix.relative("dist", file), readFileSync(file)]);
      write("dist/xrpg.zip", zipSync(Object.fromEntries(entries)));
    },
  };
}
