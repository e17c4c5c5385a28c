import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import { ClassicLevel } from "classic-level";
import { WebSocket } from "ws";
import { type Standin, startStandin } from "../../src/standin/server/index.ts";

const root = mkdtempSync(join(tmpdir(), "standin-server-"));
const [systemDir, pageDir] = [join(root, "system"), join(root, "page")];
const running: Standin[] = [];

beforeAll(async () => {
  mkdirSync(join(systemDir, "packs"), { recursive: true });
  mkdirSync(pageDir);
  writeFileSync(join(pageDir, "index.html"), "page");
  writeFileSync(join(root, "outside.txt"), "outside");
  const manifest = {
    id: "tiny",
    version: "1.0.0",
    documentTypes: { Actor: { hero: {} } },
    packs: [{ name: "folk", type: "Actor", path: "packs/folk" }],
  };
  writeFileSync(join(systemDir, "system.json"), JSON.stringify(manifest));
  const pack = new ClassicLevel(join(systemDir, "packs/folk"));
  await pack.put("!actors!a", JSON.stringify({ _id: "a", name: "Bear", items: ["b"] }));
  await pack.put("!actors.items!a.b", JSON.stringify({ _id: "b", name: "Claw", effects: ["c"] }));
  await pack.put("!actors.items.effects!a.b.c", JSON.stringify({ _id: "c", name: "Sharp" }));
  await pack.put("!folders!f", JSON.stringify({ _id: "f", name: "Animals" }));
  await pack.close();
});
afterEach(async () => void (await Promise.all(running.splice(0).map((standin) => standin.close()))));
afterAll(() => rmSync(root, { recursive: true }));

async function start(options = {}) {
  running.push(await startStandin({ systemDir, pageDir, ...options }));
  return running.at(-1);
}

async function status(standin: Standin, path: string, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port: new URL(standin.url).port, path, headers }), "response");
  return response.resume().statusCode;
}

async function connect(standin: Standin, userId = "gamemaster000000") {
  const socket = new WebSocket(`${standin.url.replace("http", "ws")}socket`);
  await once(socket, "open");
  const ask = async (kind: string, body: unknown) => {
    socket.send(JSON.stringify({ id: 1, kind, body }));
    return JSON.parse(String((await once(socket, "message"))[0]));
  };
  return { ask, joined: (await ask("join", { userId })).body };
}

const create = (...entries: object[]) => ({
  action: "create",
  documentName: "Actor",
  parentUuid: null,
  pack: null,
  entries,
  options: {},
});

test("serves only its two folders, under its prefix, to its own pages", async () => {
  const standin = await start({ routePrefix: "vtt" });
  expect(await status(standin, "/vtt/?user=x")).toBe(200);
  expect(await status(standin, "/vtt/systems/tiny/system.json")).toBe(200);
  expect(await status(standin, "/systems/tiny/system.json")).toBe(404);
  expect(await status(standin, "/vtt/..%2Foutside.txt")).toBe(404);
  expect(await status(standin, "/vtt/", { host: "elsewhere.test" })).toBe(403);
  expect(await status(standin, "/vtt/", { origin: "http://elsewhere.test" })).toBe(403);
  const socket = new WebSocket(`${standin.url.replace("http", "ws")}socket`, { origin: "http://elsewhere.test" });
  await expect(once(socket, "open")).rejects.toThrow("403");
});

test("reassembles a pack and leaves its files alone", async () => {
  const before = readdirSync(join(systemDir, "packs/folk"));
  const { ask, joined } = await connect(await start());
  expect(joined.packs.folk).toEqual({ index: [{ _id: "a", name: "Bear" }], folders: [{ _id: "f", name: "Animals" }] });
  expect((await ask("pack", { name: "folk" })).body[0].items[0].effects[0].name).toBe("Sharp");
  expect(readdirSync(join(systemDir, "packs/folk"))).toEqual(before);
});

test("refuses a whole batch for one unknown subtype", async () => {
  const standin = await start();
  const { ask } = await connect(standin);
  expect((await ask("modify", create({ type: "hero" }, { type: "ghost" }))).error).toMatch(
    /"ghost" is not a valid type/,
  );
  expect([standin.snapshot().actors, standin.writeCount()]).toEqual([[], 0]);
});

test("counts the bytes of write requests, and of no others", async () => {
  const standin = await start();
  const { ask } = await connect(standin);
  await ask("pack", { name: "folk" });
  expect(standin.writtenBytes()).toBe(0);
  const bytesOf = async (kind: string, body: object) => {
    const before = standin.writtenBytes();
    await ask(kind, body);
    return standin.writtenBytes() - before;
  };
  const named = (name: string) => bytesOf("modify", create({ name, type: "hero" }));
  expect((await named("é".repeat(100))) - (await named(""))).toBe(200);
  expect(await bytesOf("setting", { key: "tiny.mood", value: "x".repeat(500), options: {} })).toBeGreaterThan(500);
});

test("a player can neither switch worlds nor reload others", async () => {
  const { ask } = await connect(await start({ worlds: { Other: {} } }), "player1000000000");
  expect((await ask("switchWorld", { name: "Other" })).error).toContain("lacks permission");
  expect((await ask("reloadOthers", null)).error).toContain("lacks permission");
});

test("reopens a saved world, and refuses a file that is not one", async () => {
  const worldFile = join(root, "world.json");
  const first = await start({ worldFile });
  await (await connect(first)).ask("modify", create({ name: "Ada", type: "hero" }));
  expect(first.snapshot().actors).toMatchObject([{ name: "Ada", _stats: { systemId: "tiny" } }]);
  expect((await start({ worldFile })).snapshot()).toEqual(first.snapshot());
  await expect(start({ worldFile: join(root, "outside.txt") })).rejects.toThrow("is not a saved preview world");
});
