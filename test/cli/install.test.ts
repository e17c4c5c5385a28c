import { describe, expect, test } from "@jest/globals";
import { ClassicLevel } from "classic-level";
import { mkdirSync, readdirSync, readlinkSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFolder } from "../../src/cli/install/replace-folder.ts";
import { write } from "../../tools/build/files.ts";
import { contentsOf, endedPid, folderWith, foundryFolder, xrpg } from "./support.ts";

const systemIn = (folder: string) => join(folder, "Data/systems/xrpg");

function expectInstalled(folder: string) {
  const packaged = contentsOf("dist");
  delete packaged["xrpg.zip"];
  expect(packaged).toHaveProperty(["system.json"]);
  expect(contentsOf(systemIn(folder))).toEqual(packaged);
  expect(readdirSync(join(folder, "Data/systems"))).toEqual(["xrpg"]);
}

function expectRefusal(given: string, message: RegExp, watched = given) {
  const state = () => [readdirSync(watched, { recursive: true }).sort(), contentsOf(watched)];
  const before = state();
  const { status, stderr } = xrpg(["install", given]);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
  expect(state()).toEqual(before);
}

function failHalfWay(path: string) {
  write(join(path, "system.json"), "new");
  throw new Error("no space left");
}

describe("xrpg install", () => {
  test.each(["", "Data", "Data/"])("copies the package, without the zip, given <user data>/%s", (inner) => {
    const folder = foundryFolder();
    const { status, stdout } = xrpg(["install", join(folder, inner)]);
    expect(stdout).toContain(systemIn(folder));
    expect(status).toBe(0);
    expectInstalled(folder);
  });

  test("makes the systems folder where Foundry has not yet", () => {
    const folder = folderWith("Config", "Data");
    writeFileSync(join(folder, "Config/options.json"), "{}");
    xrpg(["install", folder]);
    expectInstalled(folder);
  });

  test("leaves no file of the version that it replaces, and spares what that linked to", () => {
    const [folder, art] = [foundryFolder(), folderWith("maps")];
    xrpg(["install", folder]);
    writeFileSync(join(systemIn(folder), "retired.js"), "");
    symlinkSync(art, join(systemIn(folder), "art"));
    xrpg(["install", folder]);
    expectInstalled(folder);
    expect(readdirSync(art)).toEqual(["maps"]);
  });

  test.each([[[]], [["Data"]], [["systems"]], [["Data/photos", "Config"]]])("refuses a folder of %j", (subfolders) => {
    expectRefusal(folderWith(...subfolders), /is not Foundry's user data folder/);
  });

  test("refuses a missing folder and a file", () => {
    const folder = folderWith();
    writeFileSync(join(folder, "notes.txt"), "notes");
    for (const name of ["missing", "notes.txt"]) expectRefusal(join(folder, name), /There is no folder at/, folder);
  });

  test("changes nothing while a world holds a pack, and installs once it lets go", async () => {
    const folder = foundryFolder();
    xrpg(["install", folder]);
    const packs = join(systemIn(folder), "packs");
    const pack = String(readdirSync(packs).at(-1));
    const database = new ClassicLevel(join(packs, pack));
    await database.open();
    await database.close();
    await database.open();
    // Reading LOCK from this process would release the lock, so this reads only LOG.old, which any opening rewrites.
    const state = () => [readdirSync(folder, { recursive: true }).sort(), contentsOf(join(packs, pack, "LOG.old"))];
    const before = state();

    const { status, stderr } = xrpg(["install", folder]);
    expect(stderr).toContain(`a running world has locked the pack ${pack}`);
    expect(status).toBe(1);
    expect(state()).toEqual(before);

    await database.close();
    xrpg(["install", folder]);
    expectInstalled(folder);
  });

  test("neither follows nor removes a link to a checkout, even a broken one", () => {
    const checkout = folderWith("src");
    writeFileSync(join(checkout, "system.json"), "mine");
    for (const destination of [checkout, join(checkout, "gone")]) {
      const folder = foundryFolder();
      symlinkSync(destination, systemIn(folder));
      expectRefusal(folder, /is a link/, checkout);
      expect(readlinkSync(systemIn(folder))).toBe(destination);
    }
  });

  test("refuses to replace a checkout", () => {
    const folder = foundryFolder();
    mkdirSync(join(systemIn(folder), ".git"), { recursive: true });
    expectRefusal(folder, /is a development checkout/);
  });

  test("a copy that fails half way leaves the old version whole", () => {
    const folder = folderWith("xrpg");
    writeFileSync(join(folder, "xrpg/system.json"), "old");
    const before = contentsOf(folder);
    expect(() => replaceFolder(join(folder, "xrpg"), failHalfWay)).toThrow(/no space left.*Nothing was/);
    expect(contentsOf(folder)).toEqual(before);
    expect(readdirSync(folder)).toEqual(["xrpg"]);
  });

  test("clears what a killed run has left, and spares the work of one that is running", () => {
    const folder = foundryFolder();
    const [killed, running] = [endedPid(), process.pid].map((pid) => `.xrpg-install-${pid}-abc123`);
    for (const name of [killed, running]) write(join(folder, "Data/systems", name, "new/system.json"), "half");
    xrpg(["install", folder]);
    expect(readdirSync(join(folder, "Data/systems")).sort()).toEqual([running, "xrpg"]);
  });

  test("puts back the old version if a run was killed in the middle of the swap", () => {
    const folder = folderWith();
    write(join(folder, `.xrpg-install-${endedPid()}-abc123/old/system.json`), "old");
    expect(() => replaceFolder(join(folder, "xrpg"), failHalfWay)).toThrow("no space left");
    expect(contentsOf(folder)).toEqual({ "xrpg/system.json": btoa("old") });
  });

  test("--link replaces a copy with a link to the build, and can be repeated", () => {
    const folder = foundryFolder();
    xrpg(["install", folder]);
    for (const said of ["Linked", "already linked"]) {
      expect(xrpg(["install", "--link", folder])).toMatchObject({ status: 0, stdout: expect.stringContaining(said) });
      expect(realpathSync(systemIn(folder))).toBe(realpathSync("dist"));
      expect(readdirSync(join(folder, "Data/systems"))).toEqual(["xrpg"]);
    }
  });

  test("--link leaves alone a link to another checkout", () => {
    const [folder, checkout] = [foundryFolder(), folderWith("src")];
    symlinkSync(checkout, systemIn(folder));
    expect(xrpg(["install", "--link", folder])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/is a link/),
    });
    expect(readlinkSync(systemIn(folder))).toBe(checkout);
  });
});
