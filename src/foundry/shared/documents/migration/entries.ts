import { isRecord, valueAt } from "../../../../rules/core/index.ts";
import type { Entry } from "../../../../rules/core/migrations/runner.ts";
import { FORMAT, type System } from "../../../../rules/core/migrations/upgrade.ts";
import { replacement } from "../../adapter/compat.ts";
import { indexOf, isSystemPack } from "../packs.ts";
import { TOKEN_FORMAT } from "./index.ts";
import { VersionedModel } from "./versioned-model.ts";

/** What we need of any document that has system data. */
export interface Stored {
  readonly id: string | null;
  readonly documentName: string;
  readonly name?: string | null;
  readonly type: string;
  readonly system: unknown;
  readonly items?: Documents;
  readonly combatants?: Documents;
  update(data: object, options: object): Promise<unknown>;
}

interface Documents extends Iterable<Stored> {
  readonly invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

type Token = TokenDocument.Implementation;

/** Marks the writes that save upgraded data. */
export const UPGRADING = "xrpgUpgrading";

/** The client already holds the upgraded data, so a diff would send nothing. */
async function overwrite(document: Pick<Stored, "update">, data: object): Promise<void> {
  const written = await document.update(data, { diff: false, [UPGRADING]: true });
  if (!written) throw new Error(game.i18n.localize("XRPG.Migration.cancelled"));
}

export function entryOf(document: Stored, system: System, within = ""): Entry {
  const { documentName, type, name, id } = document;
  return {
    name: within + (name || `${documentName} ${id}`),
    documentName,
    type,
    system,
    write: (whole) => overwrite(document, replacement("system", whole)),
  };
}

/** Foundry merges these differences into an actor that is upgraded already, so they need the steps themselves. */
export function deltaOf(token: Token): Entry & { system: System } {
  const system = valueAt(token.toObject(), "delta.system");
  return {
    name: `${token.parent?.name} › ${token.name}`,
    documentName: "Actor",
    type: token.baseActor?.type ?? "",
    system: isRecord(system) ? system : {},
    deltaFormat: Number(valueAt(token, TOKEN_FORMAT) ?? 1),
    write: (whole) => overwrite(token, { ...replacement("delta.system", whole), [TOKEN_FORMAT]: FORMAT }),
  };
}

function unloadable(name: string): Entry {
  return { name, documentName: "", type: "", write: () => Promise.resolve() };
}

function* invalidIn(documents: Documents, within: string): Generator<Entry> {
  for (const id of documents.invalidDocumentIds) {
    try {
      const invalid = documents.getInvalid(id);
      const [name, type = ""] = ["name", "type"].map((key) => String(valueAt(invalid, key) ?? ""));
      // A dot marks a module's subtype, which is invalid whenever that module is off.
      if (!type.includes(".")) yield unloadable(within + (name || id));
    } catch {
      yield unloadable(within + id);
    }
  }
}

function* entriesIn(
  documents: Documents,
  within = "",
  isWanted: (id: string | null) => boolean = () => true,
): Generator<Entry> {
  for (const document of [...documents].filter(({ id }) => isWanted(id))) {
    const { system, name, documentName, items, combatants } = document;
    const children = items ?? combatants;
    if (children) yield* entriesIn(children, `${within}${name || documentName} › `);
    // Read afresh, since play goes on between writes.
    if (system instanceof VersionedModel)
      yield entryOf(document, { ...(document.system as typeof system)._source }, within);
  }
  yield* invalidIn(documents, within);
}

function* tokenEntries(token: Token): Generator<Entry> {
  if (!(token.baseActor?.system instanceof VersionedModel)) return;
  const delta = deltaOf(token);
  if (Object.keys(delta.system).length) yield delta;
  const items = valueAt(token.toObject(), "delta.items");
  // Saving an item that the token only inherits would cut it off from the actor's.
  const own = new Set(Array.isArray(items) ? items.map(({ _id }) => _id) : []);
  const held = own.size && !token.actorLink && token.actor?.items;
  if (held) yield* entriesIn(held, `${delta.name} › `, (id) => own.has(id));
}

async function* packEntries(thorough: boolean): AsyncGenerator<Entry> {
  for (const pack of game.packs) {
    if (pack.metadata.packageType !== "world" || pack.locked || !isSystemPack(pack)) continue;
    try {
      const index = await indexOf(pack, ["system.schemaVersion"]);
      const isCurrent = index.every((one) => (valueAt(one, "system.schemaVersion") ?? FORMAT) === FORMAT);
      if (isCurrent && !thorough) continue;
      await pack.getDocuments();
      yield* entriesIn(pack, `${pack.title} › `);
    } catch (error) {
      console.error(error);
      yield unloadable(pack.title);
    }
  }
}

/** Everything in the world that holds system data. Cards come last: they can be many, and are seldom edited. */
export async function* worldEntries(thorough: boolean): AsyncGenerator<Entry> {
  for (const documents of [game.actors, game.items, game.combats]) yield* entriesIn(documents);
  for (const scene of game.scenes.contents) for (const token of scene.tokens.contents) yield* tokenEntries(token);
  yield* packEntries(thorough);
  yield* entriesIn(game.messages);
}
