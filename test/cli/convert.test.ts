import { expect, test } from "@jest/globals";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, xrpg } from "./support.ts";

const convert = (...args: string[]) => xrpg(["convert", ...args]);

test("a stat block goes through a spreadsheet and JSON, and comes back", () => {
  const folder = folderWith();
  const [block = "", csv = "", json = ""] = ["billy.txt", "billy.csv", "billy.json"].map((name) => join(folder, name));
  writeFileSync(block, "Billy {MD 9, ZZ 1}\nWeapons: dagger x2");
  expect(convert(block, "-o", csv)).toMatchObject({ status: 0, stderr: expect.stringContaining("Line 1: “ZZ 1”") });
  expect(convert(csv, "-o", json).status).toBe(0);
  expect(JSON.parse(readFileSync(json, "utf8"))).toMatchObject({ name: "Billy", items: [{ name: "Dagger" }] });
  expect(convert(json, "--to", "block").stdout).toMatch(/^Billy \{.*MD 9.*\}\nType: Creature\nWeapons: Dagger x2\n$/);
  expect(convert(csv, "-o", json).stderr).toContain("--force");
});

test("reads packs, searches them and writes templates", () => {
  expect(JSON.parse(convert("xrpg-animals/bear").stdout).name).toBe("Bear");
  expect(convert("xrpg-weapons", "--find", "long swrod", "--to", "csv").stdout).toMatch(/\r\nLong Sword,/);
  expect(convert("--game", "singe", "--template", "weapon").stdout).toContain("New Weapon,singeWeapon");
  expect(convert("bestiary").stderr).toContain("The packs are");
});

test("a bad file names its cell and writes nothing", () => {
  const folder = folderWith();
  writeFileSync(join(folder, "arms.csv"), "name,strike\nAxe,1\nNet,high\n");
  const { status, stderr } = convert(join(folder, "arms.csv"), "--type", "weapon", "-o", join(folder, "arms.json"));
  expect([status, readdirSync(folder)]).toEqual([1, ["arms.csv"]]);
  expect(stderr).toContain("Row 3 · Column “strike”: strike needs a number, and “high” is not one.");
});

test("a file holds what its ending says, from every command", () => {
  const folder = folderWith();
  const written = (name: string, ...args: string[]) => {
    const { status, stderr } = xrpg([...args, "-o", join(folder, name)]);
    return status ? stderr : readFileSync(join(folder, name), "utf8");
  };
  expect(written("bear.tsv", "convert", "xrpg-animals/bear")).toMatch(/^\uFEFFname\ttype\t.*\r\nBear\t/);
  expect(JSON.parse(convert(join(folder, "bear.tsv")).stdout).name).toBe("Bear");
  expect(written("axe.json", "convert", "--template", "weapon")).toMatch(/^\{/);
  expect(written("guard.csv", "generate", "--name", "Guard")).toMatch(/^\uFEFFname,type,.*\r\nGuard,/);
  expect(written("bear.yaml", "convert", "xrpg-animals/bear")).toContain("cannot write .yaml files");
  expect(written("bear.csv", "print", "xrpg-animals/bear")).toContain("cannot write .csv files, only .html");
});

test.each(["--ruleset", "--game"])("%s names the game in every command", (flag) => {
  const output = (line: string) => xrpg([...line.split(" "), flag, "d4"]).stdout;
  expect(output("convert --template weapon")).toContain("d4Weapon");
  expect(output("generate")).toContain("d4Creature");
  expect(output("print --layout blank")).toContain("D4 Basic-RP");
  expect(output("simulate --list")).toMatch(/^ {2}d4\n/);
  expect(output("odds test --pool 1 --target 4 --json")).toContain('"1/4"');
  expect(xrpg(["odds", "xrpg", "feat", flag, "d4"]).stderr).toContain("not both");
});
