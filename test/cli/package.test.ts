// Works on a copy of the working tree, because packing rebuilds and other tests are reading dist/.
import { describe, expect, test } from "@jest/globals";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as rules from "../../src/rules/index.ts";
import { copyOfProject, folderWith, foundryFolder, startPreview, xrpg } from "./support.ts";

// `npm test` passes this project's own settings down, which a user's shell would not have.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GIT_|npm_(package|lifecycle|config_local_prefix))/.test(name)),
);

async function run(cwd: string, command: string, ...args: string[]) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

async function tarball() {
  const copy = copyOfProject();
  symlinkSync(realpathSync("node_modules"), join(copy, "node_modules"));
  const destination = folderWith();
  await run(copy, "npm", "pack", "--pack-destination", destination);
  return join(destination, ...readdirSync(destination));
}

async function gitUrl() {
  const copy = copyOfProject(["dist", "lib", ".cache"]);
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  await run(copy, "git", "init", "--quiet");
  await run(copy, "git", "add", "--all");
  await run(copy, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "--quiet", "--message=Copy");
  return `git+${pathToFileURL(copy)}`;
}

async function expectUsableRules(project: string) {
  const names = Object.keys(rules).sort();
  const list = 'import("xrpg-foundry/rules").then((rules) => console.log(JSON.stringify(Object.keys(rules))))';
  expect(names).not.toEqual([]);
  expect(JSON.parse(await run(project, process.execPath, "--eval", list))).toEqual(names);

  const consumer = `import * as rules from "xrpg-foundry/rules";
    // @ts-expect-error Only real declarations can refuse this.
    export const wrong: symbol = rules.${names[0]};
    export const all = [${names.map((name) => `rules.${name}`).join(", ")}] as const;`;
  writeFileSync(join(project, "consumer.mts"), consumer);
  const strictly = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "esnext", "consumer.mts"];
  await run(project, process.execPath, resolve("node_modules/typescript/bin/tsc"), ...strictly);
}

describe("installed into another project", () => {
  test.each([
    ["an npm pack tarball", tarball],
    ["a git URL", gitUrl],
  ])(
    "from %s, it previews, installs and exports typed rules",
    async (_, makeSource) => {
      const project = folderWith();
      writeFileSync(join(project, "package.json"), '{ "private": true }');
      await run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", await makeSource());
      const command = join(project, "node_modules/.bin/xrpg");
      expect(await run(project, command, "--version")).toMatch(/^\d+\.\d+\.\d+/);

      const preview = await startPreview([], { command });
      for (const path of ["", "systems/xrpg/xrpg.css"])
        expect((await fetch(new URL(path, preview.url))).status).toBe(200);
      expect(await preview.interrupt()).toBe(0);

      const foundry = foundryFolder();
      expect(xrpg(["install", foundry], { command }).status).toBe(0);
      const installed = join(foundry, "Data/systems/xrpg");
      expect(readdirSync(join(installed, "packs"), { recursive: true })).toHaveLength(
        readdirSync("dist/packs", { recursive: true }).length,
      );
      expect(existsSync(join(installed, "system.json"))).toBe(true);

      await expectUsableRules(project);
    },
    600_000,
  );
});
