import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { posix } from "node:path";
import { bundleStep } from "./bundle-step.ts";
import { filesUnder, importedBy } from "./files.ts";
import { copyStep, fontStep, licencesStep, sassStep } from "./step-kinds.ts";
import type { Mode, Step } from "./step.ts";

const PAGE = "src/standin/page";
const FONT_AWESOME = "node_modules/@fortawesome/fontawesome-free";

function pageStep(): Step {
  const files = filesUnder(PAGE).filter((file) => !file.endsWith(".scss"));
  const copies = files.map((file) => [`lib/standin/${posix.relative(PAGE, file)}`, file]);
  return copyStep("standin-page", Object.fromEntries(copies));
}

function commandStep(mode: Mode): Step {
  const bundle = bundleStep("cli", "src/cli/index.ts", ["lib/cli.js"], mode);
  return {
    ...bundle,
    async run() {
      await bundle.run();
      chmodSync("lib/cli.js", 0o755);
    },
  };
}

/** The steps that make the preview's page. */
export function pageSteps(mode: Mode): Step[] {
  return [
    bundleStep("standin", "src/standin/client/main.ts", ["lib/standin/client.js"], mode),
    sassStep("standin-styles", `${PAGE}/styles/standin.scss`, "lib/standin/standin.css"),
    pageStep(),
    fontStep("signika", [400, 700], "lib/standin/fonts"),
    licencesStep("standin-libraries", ["dompurify", "handlebars"], "lib/standin"),
    copyStep("font-awesome", {
      "lib/standin/fontawesome/css/all.min.css": `${FONT_AWESOME}/css/all.min.css`,
      "lib/standin/fontawesome/webfonts": `${FONT_AWESOME}/webfonts`,
      "lib/standin/fontawesome/LICENSE.txt": `${FONT_AWESOME}/LICENSE.txt`,
    }),
  ];
}

/** The steps that make `lib/`: the command, the rules and the preview's page. */
export function librarySteps(mode: Mode): Step[] {
  return [commandStep(mode), bundleStep("rules", "src/rules/index.ts", ["lib/rules.js"], mode), ...pageSteps(mode)];
}

export const declarationsStep: Step = {
  name: "declarations",
  inputs: ["tsconfig.base.json", ...importedBy("src/rules/index.ts")],
  outputs: ["lib/types"],
  run() {
    const compiler = "node_modules/typescript/bin/tsc";
    execFileSync(process.execPath, [compiler, "-p", "tools/build/tsconfig.declarations.json"], { stdio: [0, 2, 2] });
  },
};
