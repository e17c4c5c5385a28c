import { serial } from "../../adapter/serial.ts";
import { SYSTEM_ID } from "../../adapter/system.ts";
import { notify } from "../../adapter/text.ts";
import { contentsOf, ourFlag, showJournal } from "./packs.ts";

interface Place {
  actorId: string;
  x: number;
  y: number;
  hidden: boolean;
}

const KEEP_ID = { keepId: true } as const;
const inTurn = serial();

function missing<Held extends { id: string | null }>(from: Held[], world: { has(id: string): boolean }): Held[] {
  return from.filter(({ id }) => !world.has(id ?? ""));
}

/** Any player may pick up any of the heroes. */
async function importCast(pack: string): Promise<number> {
  const absent = missing(await contentsOf(pack, Actor.implementation), game.actors);
  const folders = game.packs.get(`${SYSTEM_ID}.${pack}`)?.folders.contents ?? [];
  const needed = missing(folders, game.folders).filter(({ id }) => absent.some(({ _source }) => _source.folder === id));
  const actors = absent.map((actor) => {
    const isHero = actor.prototypeToken.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
    const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return { ...game.actors.fromCompendium(actor, KEEP_ID), ownership: { default: isHero ? OWNER : NONE } };
  });
  const searchIndexes = needed.map((folder) => folder.toObject());
  await Folder.implementation.createDocuments(searchIndexes, KEEP_ID);
  return (await Actor.implementation.createDocuments(actors, KEEP_ID)).length;
}

/** The copy's links lead to the world's actors, where wounds are kept, and no longer to the pack's. */
function copyOf(entry: JournalEntry.Implementation, castPack: string): JournalEntry.Source {
  const stored = JSON.stringify(game.journal.fromCompendium(entry, KEEP_ID));
  return JSON.parse(stored.replaceAll(`@UUID[Compendium.${SYSTEM_ID}.${castPack}.`, "@UUID["));
}

async function importStory(story: JournalEntry.Implementation[], castPack: string): Promise<number> {
  const entries = missing(story, game.journal).map((entry) => copyOf(entry, castPack));
  let added = (await JournalEntry.implementation.createDocuments(entries, KEEP_ID)).length;
  for (const packed of story) {
    const entry = game.journal.get(packed.id ?? "");
    const pages = copyOf(packed, castPack).pages.filter(({ _id }) => !entry?.pages.has(_id ?? ""));
    if (!entry || !pages.length) continue;
    await entry.createEmbeddedDocuments("JournalEntryPage", pages, { ...KEEP_ID });
    added += pages.length;
  }
  return added;
}

/** Tokens move, so they are counted by actor. Those that come back take the places that are free. */
function lacking(places: Place[], tokens: TokenDocument.Implementation[]): Place[] {
  const isTaken = (place: Place): boolean => tokens.some(({ x, y }) => x === place.x && y === place.y);
  return [...new Set(places.map(({ actorId }) => actorId))].flatMap((id) =>
    places
      .filter(({ actorId }) => actorId === id)
      .sort((a, b) => Number(isTaken(b)) - Number(isTaken(a)))
      .slice(tokens.filter(({ actorId }) => actorId === id).length),
  );
}

async function tokensFor(
  packed: Scene.Implementation,
  present: TokenDocument.Implementation[] = [],
): Promise<TokenDocument.CreateData[]> {
  const tokens = lacking(ourFlag(packed, "places") as Place[], present).map(async ({ actorId, ...place }) => {
    const token = await game.actors.get(actorId)?.getTokenDocument(place);
    return token ? [{ ...token.toObject(), _id: foundry.utils.randomID() }] : [];
  });
  return (await Promise.all(tokens)).flat();
}

async function withTokens(scene: Scene.Implementation): Promise<Scene.CreateData> {
  return { ...game.scenes.fromCompendium(scene, KEEP_ID), tokens: await tokensFor(scene) };
}

async function restoreTokens(maps: Scene.Implementation[]): Promise<number> {
  let added = 0;
  for (const packed of maps) {
    const scene = game.scenes.get(packed.id ?? "");
    const tokens = scene ? await tokensFor(packed, scene.tokens.contents) : [];
    if (tokens.length) await scene?.createEmbeddedDocuments("Token", tokens);
    added += tokens.length;
  }
  return added;
}

/** Players are not pulled away from a scene that is being played. */
async function importMaps(pack: string): Promise<number> {
  const maps = await contentsOf(pack, Scene.implementation);
  const restored = await restoreTokens(maps);
  const absent = missing(maps, game.scenes);
  const made = await Scene.implementation.createDocuments(await Promise.all(absent.map(withTokens)), KEEP_ID);
  if (made[0] && game.scenes.active?.tokens.size) notify("info", "XRPG.Learn.notActivated", { name: made[0].name });
  else await made[0]?.activate();
  return made.length + restored;
}

/** Adds only what the world lacks, under the packs' own ids: a repeat finishes a broken import and overwrites nothing. */
export function openAdventure(ruleset: string): Promise<unknown> {
  const packs = `${ruleset}-starter`;
  return inTurn(async () => {
    const story = await contentsOf(`${packs}-story`, JournalEntry.implementation);
    const cast = `${packs}-cast`;
    const arrival = game.journal.has(story[0]?.id ?? "") ? "restored" : "imported";
    const added = (await importCast(cast)) + (await importStory(story, cast)) + (await importMaps(`${packs}-maps`));
    const entry = game.journal.get(story[0]?.id ?? "");
    notify("info", `XRPG.Learn.${added ? arrival : "alreadyHere"}`, { name: entry?.name ?? "" });
    return entry && showJournal(entry);
  });
}
