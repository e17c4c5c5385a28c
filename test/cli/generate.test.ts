import { expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, xrpg } from "./support.ts";

const run = (line: string, ...more: string[]) => xrpg([...line.split(" "), ...more]);

test("a generated group imports with nothing left out, and prints", () => {
  const file = join(folderWith(), "guards.json");
  const { status, stderr } = run("generate --role warrior --count 2 --name Guard --seed 3 -o", file);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Seed 3\nGuard 1: Warrior · \d+ of 1200 CP/)]);
  const converted = run("convert", file);
  expect(converted.stderr).toBe("");
  expect(JSON.parse(converted.stdout)).toMatchObject(JSON.parse(readFileSync(file, "utf8")));
  expect(run("print --layout foes --paper letter", file).stdout).toMatch(/size: letter.*Guard 1.*Guard 2/s);
  expect(run("generate -o", file).stderr).toContain("--force");
});

test.each([
  ["generate --points 20", "20 CP is too few"],
  ["generate --count 201", "--count cannot be above 200"],
  ["generate --game singe --era modern", "--era does not apply to singe npc"],
  ["generate vehicle --game singe", 'singe can generate npc, not "vehicle"'],
  ["generate --rule foo=1", "it takes maxStat=10\n"],
  ["print xrpg-animals/bear -o bear.pdf", "cannot write .pdf files, only .html"],
  ["convert xrpg-animals -o animals.XLSX", "cannot write .xlsx files, only .csv"],
  ["print xrpg-archetypes/knave", 'no entry with the key or name "knave"'],
  ["print xrpg-weapons/dagger", "“Dagger” is not a character or foe"],
])("%s is refused", (line, reason) => {
  expect(run(line)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
});
