import { describe, expect, test } from "@jest/globals";
import { unzipSync } from "fflate";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, importedBy, readJson, write } from "../../tools/build/files.ts";
import { runStep } from "../../tools/build/step.ts";
import { folderWith } from "../cli/support.ts";

describe("a build step", () => {
  test("runs again only when an input, its variant or an output changes", async () => {
    const folder = folderWith();
    const [input, output] = [join(folder, "in/a.txt"), join(folder, "out/a.txt")];
    const step = {
      name: "under-test",
      inputs: [join(folder, "in")],
      outputs: [join(folder, "out")],
      run: () => write(output, readFileSync(input)),
    };
    const changes = [
      () => write(input, "first"),
      () => write(input, "second"),
      () => write(join(folder, "in/b.txt"), ""),
      () => rmSync(output),
      () => write(join(folder, "out/stale.txt"), ""),
      () => Object.assign(step, { variant: "minified" }),
    ];
    for (const change of changes) {
      change();
      expect([await runStep(step, folder), await runStep(step, folder)]).toEqual([true, false]);
    }
    expect(filesUnder(join(folder, "out"))).toEqual([output]);
  });

  test("removes an output that it no longer makes", async () => {
    const folder = folderWith();
    const [old, renamed] = [join(folder, "out/a-1.js"), join(folder, "out/a-2.js")];
    for (const output of [old, renamed])
      await runStep({ name: "under-test", inputs: [], outputs: [output], run: () => write(output, "") }, folder);
    expect(filesUnder(join(folder, "out"))).toEqual([renamed]);
  });

  test("counts static, dynamic and worker imports among a bundle's inputs", () => {
    const folder = folderWith();
    write(`${folder}/a.ts`, 'import "./in/b.ts"; import("./c.ts");');
    write(`${folder}/in/b.ts`, 'import source from "../d.worker.ts?worker"; import "../a.ts";');
    expect(importedBy(`${folder}/a.ts`)).toEqual(
      ["a.ts", "in/b.ts", "c.ts", "d.worker.ts"].map((f) => `${folder}/${f}`),
    );
  });
});

test("the zip has system.json at its root, and every file that it names", () => {
  const zip = unzipSync(new Uint8Array(readFileSync("dist/xrpg.zip")));
  const manifest = JSON.parse(new TextDecoder().decode(zip["system.json"]));
  expect(manifest.version).toBe(readJson<{ version: string }>("package.json").version);
  expect(manifest.esmodules).toEqual([`xrpg-${manifest.version}.js`]);
  expect(manifest.flags?.hotReload).toBeUndefined();
  const named = [
    ...manifest.esmodules,
    ...manifest.styles.map((style: { src: string }) => style.src),
    ...manifest.languages.map((language: { path: string }) => language.path),
    ...manifest.packs.map((pack: { path: string }) => `${pack.path}/CURRENT`),
  ];
  expect(Object.keys(zip)).toEqual(expect.arrayContaining([...named, "LICENSE", "CREDITS.md", "fonts/LICENSE"]));
});
