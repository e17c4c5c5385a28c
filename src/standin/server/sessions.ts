import type { WebSocket } from "ws";
import { roleHasPermission } from "../common/permissions.ts";
import { type Data, messageOf } from "../common/plain.ts";
import type { Events, Greeting, PackContents, Requests, World } from "../common/protocol.ts";
import { perform, type Table } from "./operations.ts";
import { indexEntry } from "./packs.ts";

export interface ClientInfo {
  userId: string;
  userName: string;
  /** Counts connections from 0. */ index: number;
}

/** How bad the connections are. */
export interface Network {
  /** Every client's round trip to the server, in milliseconds. */
  lag?: number | undefined;
  /** Milliseconds added to each message, in each direction. */
  latency?: ((client: ClientInfo) => number) | undefined;
  /** Milliseconds for which a system-socket message to a client is held, so that others overtake it. Infinity drops it. */
  relayDelay?: ((to: ClientInfo) => number) | undefined;
  /** Whether a client's connection breaks just before this request of theirs arrives. */
  breaksAt?: ((client: ClientInfo, kind: string, body: Data) => boolean) | undefined;
}

export interface SessionOptions extends Table, Network, Pick<Greeting, "routePrefix" | "scriptOrigin"> {
  packs: Map<string, PackContents>;
  /** The worlds that a GM can switch between, by name. */
  worlds: Map<string, World>;
  /** Called after each write, before anyone hears of it. If it throws, it has taken the write back. */
  onWrite(): void;
}

interface Client {
  socket: WebSocket;
  index: number;
  user?: Data;
  isBroken?: boolean;
  isStale?: boolean;
  inbox: Promise<void>;
  outbox: Promise<void>;
}

type Handlers = { [K in keyof Requests]: (body: Requests[K][0], client: Client) => Requests[K][1] };

function userOf({ user }: Client): Data {
  if (!user) throw new Error("Join as a user first.");
  return user;
}

function assertMayModifySettings({ name, role }: Data, action: string): void {
  if (!roleHasPermission(Number(role), "SETTINGS_MODIFY"))
    throw new Error(`User ${String(name)} lacks permission to ${action}.`);
}

function infoOf(client: Client): ClientInfo {
  const { _id, name } = userOf(client);
  return { userId: String(_id), userName: String(name), index: client.index };
}

/** The connected pages. Each request is handled in one step, which puts all writes in one order. */
export class Sessions {
  readonly #clients = new Set<Client>();
  #connections = 0;
  /** The size of every write request so far, refused ones included. */
  writtenBytes = 0;

  constructor(private readonly options: SessionOptions) {}

  accept(socket: WebSocket): void {
    const client: Client = { socket, index: this.#connections++, inbox: Promise.resolve(), outbox: Promise.resolve() };
    this.#clients.add(client);
    socket.on("error", () => socket.terminate());
    socket.on("message", (text) => this.#inTurn(client, "inbox", () => this.#answer(client, String(text))));
    socket.on("close", () => {
      this.#clients.delete(client);
      const userId = client.user?._id;
      if (userId && !this.#isActive(userId))
        this.#broadcast(client, "presence", { userId: String(userId), active: false });
    });
  }

  /** Has every page load again, from a system that has been rebuilt. */
  reload(system: Pick<SessionOptions, "manifest" | "packs">): void {
    Object.assign(this.options, system);
    this.#reloadAll();
  }

  get world(): World {
    return this.options.world;
  }

  readonly #handlers: Handlers = {
    greet: () => {
      const { generation, routePrefix, scriptOrigin, manifest, world, worlds } = this.options;
      const users = world.users.map(({ _id, name, role, color }) => ({
        id: String(_id),
        name: String(name),
        role: Number(role),
        color: String(color ?? "#888888"),
        active: this.#isActive(_id),
      }));
      const [open = ""] = [...worlds].find(([, listed]) => listed === world) ?? [];
      return { generation, routePrefix, scriptOrigin, manifest, users, worlds: { all: [...worlds.keys()], open } };
    },
    join: ({ userId }, client) => {
      const { world, packs } = this.options;
      const user = world.users.find(({ _id }) => _id === userId);
      if (!user) throw new Error(`No user has the id "${userId}".`);
      if (!this.#isActive(userId)) this.#broadcast(client, "presence", { userId, active: true });
      client.user = user;
      const indexes = [...packs].map(([name, { documents, folders }]) => [
        name,
        { index: documents.map(indexEntry), folders },
      ]);
      return {
        world,
        activeUsers: world.users.map(({ _id }) => String(_id)).filter((id) => this.#isActive(id)),
        packs: Object.fromEntries(indexes),
      };
    },
    modify: (operation, client) =>
      this.#publish(client, "modify", perform(this.options, this.#storedUser(client), operation)),
    setting: (change, client) => {
      const user = this.#storedUser(client);
      assertMayModifySettings(user, `update the setting "${change.key}"`);
      this.options.world.settings[change.key] = change.value;
      return this.#publish(client, "setting", { ...change, userId: String(user._id) });
    },
    pack: ({ name }) => this.options.packs.get(name)?.documents ?? [],
    relay: ({ event, payload }, client) => {
      const { id, socket } = this.options.manifest;
      if (socket && event === `system.${id}`)
        this.#broadcast(client, "relay", { event, payload, userId: String(userOf(client)._id) });
      return null;
    },
    reloadOthers: (_, client) => {
      assertMayModifySettings(this.#storedUser(client), "reload other users");
      this.#broadcast(client, "reload", null);
      return null;
    },
    switchWorld: ({ name }, client) => {
      assertMayModifySettings(this.#storedUser(client), "switch worlds");
      const world = this.options.worlds.get(name);
      if (!world) throw new Error(`There is no world called "${name}".`);
      this.options.world = world;
      // What the pages still send is meant for the world that they have loaded.
      for (const other of this.#clients) Object.assign(other, { user: undefined, isStale: true });
      this.#reloadAll();
      return null;
    },
  };

  #answer(client: Client, text: string): void {
    if (client.isStale) return;
    let id: unknown;
    try {
      const request = JSON.parse(text) as { id: number; kind: keyof Requests; body: never };
      id = request.id;
      client.isBroken ||= client.user && this.options.breaksAt?.(infoOf(client), request.kind, request.body);
      if (client.isBroken) return client.socket.terminate();
      if (request.kind === "modify" || request.kind === "setting") this.writtenBytes += Buffer.byteLength(text);
      if (!Object.hasOwn(this.#handlers, request.kind)) throw new Error(`"${request.kind}" is not a request.`);
      this.#send(client, JSON.stringify({ id, body: this.#handlers[request.kind](request.body, client) }));
    } catch (error) {
      this.#send(client, JSON.stringify({ id, error: messageOf(error) }));
    }
  }

  /** The user as the world holds them now: taking a write back replaces its documents. */
  #storedUser(client: Client): Data {
    const user = userOf(client);
    return this.options.world.users.find(({ _id }) => _id === user._id) ?? user;
  }

  #reloadAll(): void {
    for (const client of this.#clients) this.#send(client, JSON.stringify({ event: "reload", body: null }));
  }

  #isActive(userId: unknown): boolean {
    return [...this.#clients].some(({ user }) => user?._id === userId);
  }

  #publish<K extends keyof Events>(sender: Client, event: K, body: Events[K]): Events[K] {
    this.options.onWrite();
    this.#broadcast(sender, event, body);
    return body;
  }

  #broadcast<K extends keyof Events>(sender: Client, event: K, body: Events[K]): void {
    const text = JSON.stringify({ event, body });
    for (const client of this.#clients) {
      if (client === sender || !client.user) continue;
      const delay = event === "relay" ? this.options.relayDelay?.(infoOf(client)) : 0;
      if (!delay) this.#send(client, text);
      else if (delay < Infinity) setTimeout(() => this.#send(client, text), delay).unref();
    }
  }

  #send(client: Client, text: string): void {
    this.#inTurn(client, "outbox", () => client.socket.send(text));
  }

  /** Delays a message by its client's latency without letting it overtake an earlier one. */
  #inTurn(client: Client, queue: "inbox" | "outbox", deliver: () => void): void {
    const { lag = 0, latency } = this.options;
    const delay = client.user && lag / 2 + (latency?.(infoOf(client)) ?? 0);
    const due = delay ? new Promise((resolve) => setTimeout(resolve, delay).unref()) : undefined;
    client[queue] = client[queue].then(() => due).then(deliver);
  }
}
