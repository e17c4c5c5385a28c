import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { promisify } from "node:util";
import { mentionedIcons } from "../packs/mentions.ts";
import { bundleStep } from "./bundle-step.ts";
import { filesUnder, importedBy, readJson, write, writeJson } from "./files.ts";
import { copyStep, fontStep, licencesStep, sassStep } from "./step-kinds.ts";
import type { Mode, Step } from "./step.ts";

const { version } = readJson<{ version: string }>("package.json");
export const SYSTEM_SCRIPT = `xrpg-${version}.js`;

function manifestStep(mode: Mode): Step {
  return {
    name: "manifest",
    inputs: ["system.json"],
    outputs: ["dist/system.json"],
    variant: mode,
    run() {
      const system = readJson<{ flags?: { hotReload?: unknown } }>("system.json");
      if (mode === "release") delete system.flags?.hotReload;
      writeJson("dist/system.json", { ...system, version, esmodules: [SYSTEM_SCRIPT] });
    },
  };
}

export function packsStep(): Step {
  return {
    name: "packs",
    inputs: ["packs", "docs", "system.json", "tools/packs", ...importedBy("tools/packs/index.ts")],
    outputs: ["dist/packs", "dist/entries", "dist/icons"],
    variant: [...mentionedIcons().keys()].sort().join(),
    async reasonToWait() {
      const { findLockedPack } = await import("../../src/cli/install/pack-lock.ts");
      const pack = await findLockedPack("dist/packs");
      return pack && `a running world has locked the pack ${pack}. Return Foundry to Setup to rebuild the packs.`;
    },
    // In a process of its own, since a watch would otherwise keep checking the packs against the rules that it first loaded.
    async run() {
      await promisify(execFile)(process.execPath, ["--import", "tsx", "tools/packs/build.ts"]).catch((cause) => {
        throw new Error(String(cause.stderr).trim() || cause.message, { cause });
      });
    },
  };
}

/** The steps that make the Foundry package in `dist/`, but for its packs. */
export function systemSteps(mode: Mode): Step[] {
  return [
    manifestStep(mode),
    bundleStep("system", "src/foundry/index.ts", [`dist/${SYSTEM_SCRIPT}`, "dist/chunks"], mode),
    sassStep("system-styles", "styles/xrpg.scss", "dist/xrpg.css", mode === "release"),
    copyStep("templates", { "dist/templates": "templates" }),
    copyStep("maps", { "dist/maps": "packs/maps" }),
    copyStep("languages", { "dist/lang": "lang" }),
    fontStep("barlow-condensed", [500, 600, 700], "dist/fonts"),
    copyStep("licences", { "dist/LICENSE": "LICENSE", "dist/CREDITS.md": "CREDITS.md" }),
    licencesStep(
      "system-libraries",
      ["@noble/hashes", "cssfilter", "entities", "fflate", "minisearch", "morphdom", "papaparse", "pure-rand", "xss"],
      "dist",
    ),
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
