import { describe, expect, test } from "@jest/globals";
import { unzipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readPack } from "../../src/standin/server/packs.ts";
import { readJson, write } from "../../tools/build/files.ts";
import { assemble } from "../../tools/release/assemble.ts";
import { planRelease, refuseUnreleased } from "../../tools/release/plan.ts";
import { folderWith } from "../cli/support.ts";
import { openTable } from "../support/table.ts";

const repository = "https://github.com/OWNER/NAME";
const { version } = readJson<{ version: string }>("package.json");
const request = { repository, version, changelog: readFileSync("CHANGELOG.md", "utf8") };

describe("a release", () => {
  test("installs from its zip: one manifest, version and download agree, packs have content", async () => {
    const [out, systemDir] = [folderWith(), folderWith()];
    assemble(planRelease({ ...request, tag: `v${version}` }), "dist/xrpg.zip", out);
    expect(readdirSync(out).sort()).toEqual(["notes.md", "system.json", `xrpg-${version}.zip`]);
    const published = readFileSync(join(out, "system.json"), "utf8");
    const manifest = JSON.parse(published);
    expect(manifest).toMatchObject({
      id: "xrpg",
      version,
      url: repository,
      bugs: `${repository}/issues`,
      manifest: `${repository}/releases/latest/download/system.json`,
      download: `${repository}/releases/download/v${version}/xrpg-${version}.zip`,
    });

    const files = unzipSync(new Uint8Array(readFileSync(join(out, manifest.download.split("/").at(-1)))));
    expect(Object.keys(files).filter((path) => /(^|\/)(system|template)\.json$/.test(path))).toEqual(["system.json"]);
    for (const [path, content] of Object.entries(files)) write(join(systemDir, path), content);
    expect(readFileSync(join(systemDir, "system.json"), "utf8")).toBe(published);
    expect(manifest.packs.length).toBeGreaterThan(0);
    for (const pack of manifest.packs) {
      expect([pack.name, (await readPack(systemDir, pack)).documents.length > 0]).toEqual([pack.name, true]);
    }

    const table = await openTable({ generation: 14, systemDir });
    const gm = await table.join("Gamemaster");
    expect(await gm.evaluate("[game.system.download, typeof game.system.api.roll]")).toEqual([
      manifest.download,
      "function",
    ]);
    await table.close();
  }, 120_000);

  test.each([`${repository}/`, `${repository}.git`])("takes the address %s", (given) => {
    expect(planRelease({ ...request, repository: given }).links.url).toBe(repository);
  });

  test.each([
    "",
    "OWNER/NAME",
    "http://github.com/OWNER/NAME",
    "https://github.com/OWNER",
    "https://github.com/OWNER/..",
    "https://user:secret@github.com/OWNER/NAME",
    "https://example.invalid/OWNER/NAME",
    `${repository}/tree/main`,
    `${repository}?tab=readme`,
    `${repository}\n`,
  ])("refuses the address %j", (given) => {
    expect(() => planRelease({ ...request, repository: given })).toThrow("must have the form");
  });

  test("takes only its own version's notes, and refuses a version with none or with a suffix", () => {
    const changelog = "# Log\n\n## 1.0.10\n\nTen.\n\n## 1.0.2\n\n## 1.0.1 (May)\n\nOne.\n";
    const plan = (version: string) => planRelease({ repository, changelog, version });
    expect([plan("1.0.1").notes, plan("1.0.10").notes]).toEqual(["One.\n", "Ten.\n"]);
    for (const version of ["1.0.2", "1.0.3"]) expect(() => plan(version)).toThrow(`nothing under "## ${version}"`);
    expect(() => plan("1.0.1-beta")).toThrow("three numbers");
  });

  test("refuses changes that are still under Unreleased, but not the bare heading", () => {
    expect(() => refuseUnreleased("## Unreleased\n\n- New.\n\n## 1.0.0\n\nOld.\n")).toThrow("Move them");
    expect(() => refuseUnreleased("## Unreleased\n\n## 1.0.0\n\nOld.\n")).not.toThrow();
  });

  test("refuses a build of another version, and writes nothing", () => {
    const out = folderWith();
    expect(() => assemble({ ...planRelease(request), version: "99.0.0" }, "dist/xrpg.zip", out)).toThrow("99.0.0");
    expect(readdirSync(out)).toEqual([]);
  });

  test("fails as a command when the tag disagrees with the version", () => {
    const args = ["--import", "tsx", "tools/release/index.ts", repository, "--tag", "v99.0.0"];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    expect([status, stderr]).toEqual([1, `The tag v99.0.0 disagrees with package.json, which asks for v${version}.\n`]);
  });

  test("has no address until it is made", () => {
    expect(Object.keys(readJson("system.json")).filter((key) => key in planRelease(request).links)).toEqual([]);
  });
});
