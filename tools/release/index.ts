import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { Command } from "commander";
import { readJson } from "../build/files.ts";
import { assemble } from "./assemble.ts";
import { planRelease, refuseUnreleased } from "./plan.ts";

const FOLDER = "release";

function release(repository: string, { tag }: { tag?: string }): void {
  const { version } = readJson<{ version: string }>("package.json");
  const changelog = readFileSync("CHANGELOG.md", "utf8");
  const plan = planRelease({ repository, tag, version, changelog });
  refuseUnreleased(changelog);
  execFileSync(process.execPath, ["--import", "tsx", "tools/build/index.ts"], { stdio: "inherit" });
  rmSync(FOLDER, { recursive: true, force: true });
  console.log(assemble(plan, "dist/xrpg.zip", FOLDER).join("\n"));
}

const command = new Command("npm run release --")
  .description(`build the zip, manifest and notes of a release into ${FOLDER}/`)
  .argument("<repository>", "where it will be published: https://github.com/OWNER/NAME")
  .option("--tag <tag>", "the release's tag, to check against the version")
  .action(release);

try {
  command.parse();
} catch (error) {
  command.error(error instanceof Error ? error.message : String(error));
}
