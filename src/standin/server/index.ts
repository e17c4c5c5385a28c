import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { duplicate } from "../common/objects.ts";
import { type Generation, messageOf } from "../common/plain.ts";
import type { Manifest, World } from "../common/protocol.ts";
import { isLocalRequest, type Mounts, serveFile } from "./files.ts";
import { readPack } from "./packs.ts";
import { type ClientInfo, type Network, type SessionOptions, Sessions } from "./sessions.ts";
import { keepInFile, openWorld, type WorldSeed } from "./world.ts";

export type { ClientInfo, World, WorldSeed };

export interface StandinOptions extends Network {
  systemDir: string;
  pageDir: string;
  port?: number;
  generation?: Generation;
  routePrefix?: string;
  /** Serves the system's scripts from a second port, as hosting services do from a second host. */
  secondOrigin?: boolean;
  world?: WorldSeed;
  /** Where the world is kept. If the file exists, it is opened and `world` is ignored. */
  worldFile?: string;
  /** Worlds that a GM can switch between, by name; `world` is one of them. None is offered beside a `worldFile`. */
  worlds?: Record<string, WorldSeed>;
}

export interface Standin {
  /** Ends with a slash. */
  url: string;
  close(): Promise<void>;
  /** Reads the system again, and reloads every page. */
  reload(): Promise<void>;
  snapshot(): World;
  /** Batches of documents and settings stored so far. */
  writeCount(): number;
  /** Bytes that clients have sent in write requests so far. */
  writtenBytes(): number;
}

const portOf = (server: Server): number => (server.address() as AddressInfo | null)?.port ?? 0;
const originOf = (server: Server): string => `http://127.0.0.1:${portOf(server)}`;

async function readManifest(systemDir: string): Promise<Manifest> {
  try {
    return JSON.parse(await readFile(join(systemDir, "system.json"), "utf8")) as Manifest;
  } catch (cause) {
    throw new Error(`Cannot read system.json in ${systemDir}: ${messageOf(cause)}`, { cause });
  }
}

async function readSystem(systemDir: string): Promise<Pick<SessionOptions, "manifest" | "packs">> {
  const manifest = await readManifest(systemDir);
  const packs = (manifest.packs ?? []).map(async (pack) => [pack.name, await readPack(systemDir, pack)] as const);
  return { manifest, packs: new Map(await Promise.all(packs)) };
}

async function listen(mounts: Mounts, root: string, port: number, page?: Server): Promise<Server> {
  const server: Server = createServer((request, response) => {
    if (!isLocalRequest(request, portOf(page ?? server))) return void response.writeHead(403).end("Forbidden");
    const [pathname = "", query] = (request.url ?? "").split("?");
    if (`${pathname}/` === root)
      return void response.writeHead(302, { location: query ? `${root}?${query}` : root }).end();
    if (page && request.headers.origin) response.setHeader("access-control-allow-origin", request.headers.origin);
    void serveFile(mounts, pathname, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}

export async function startStandin(options: StandinOptions): Promise<Standin> {
  const { systemDir, pageDir, port = 0, generation = 14, worldFile, lag, latency, relayDelay, breaksAt } = options;
  const { manifest, packs } = await readSystem(systemDir);
  const world = openWorld(options.world ?? {}, worldFile);
  const save = worldFile ? keepInFile(world, worldFile) : undefined;
  const seeds = Object.entries((!worldFile && options.worlds) || {});
  const worlds = new Map(seeds.map(([name, seed]) => [name, seed === options.world ? world : openWorld(seed)]));

  const routePrefix = (options.routePrefix ?? "").replace(/^\/+|\/+$/g, "");
  const root = routePrefix ? `/${routePrefix}/` : "/";
  const mounts: Mounts = [
    [`${root}systems/${manifest.id}/`, systemDir],
    [root, pageDir],
  ];
  const page = await listen(mounts, root, port);
  const scripts = options.secondOrigin ? await listen(mounts, root, 0, page) : undefined;

  let writes = 0;
  const onWrite = (): void => {
    save?.();
    writes++;
  };
  const sessions = new Sessions({
    world,
    worlds,
    manifest,
    generation,
    packs,
    routePrefix,
    scriptOrigin: scripts ? originOf(scripts) : "",
    lag,
    latency,
    relayDelay,
    breaksAt,
    onWrite,
  });
  const sockets = new WebSocketServer({ noServer: true, path: `${root}socket` });
  page.on("upgrade", (request, stream, head) => {
    if (isLocalRequest(request, portOf(page)))
      sockets.handleUpgrade(request, stream, head, (socket) => sessions.accept(socket));
    else stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });

  return {
    url: originOf(page) + root,
    reload: async () => sessions.reload(await readSystem(systemDir)),
    snapshot: () => duplicate(sessions.world),
    writeCount: () => writes,
    writtenBytes: () => sessions.writtenBytes,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      const closing = (scripts ? [page, scripts] : [page]).map(
        (server) => new Promise((resolve) => server.close(resolve).closeAllConnections()),
      );
      await Promise.all(closing);
    },
  };
}
