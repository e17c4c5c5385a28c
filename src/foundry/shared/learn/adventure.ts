import { serial } from "../serial.ts";
import { SYSTEM_ID } from "../system.ts";
import { notify } from "../text.ts";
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
  const shelves = needed.map((folder) => folder.toObject());
  await Folder.implementation.createDocuments(shelves, KEEP_ID);
  return (await Actor.implementation.createDocuments(actors, KEEP_ID)).length;
}

/** The copy's links lead to the world's actors, where wounds are kept, and no longer to the pack's. */
async function importStory(story: JournalEntry.Implementation[], castPack: string): Promise<number> {
  const entries = missing(story, game.journal).map((entry) => {
    const stored = JSON.stringify(game.journal.fromCompendium(entry, KEEP_ID));
    return JSON.parse(stored.replaceAll(`@UUID[Compendium.${SYSTEM_ID}.${castPack}.`, "@UUID["));
  });
  return (await JournalEntry.implementation.createDocuments(entries, KEEP_ID)).length;
}

async function withTokens(scene: Scene.Implementation): Promise<Scene.CreateData> {
  const tokens = (ourFlag(scene, "places") as Place[]).map(async ({ actorId, ...place }) => {
    const token = await game.actors.get(actorId)?.getTokenDocument(place);
    return token ? [{ ...token.toObject(), _id: foundry.utils.randomID() }] : [];
  });
  return { ...game.scenes.fromCompendium(scene, KEEP_ID), tokens: (await Promise.all(tokens)).flat() };
}

/** Players are not pulled away from a scene that is being played. */
async function importMaps(pack: string): Promise<number> {
  const absent = missing(await contentsOf(pack, Scene.implementation), game.scenes);
  const made = await Scene.implementation.createDocuments(await Promise.all(absent.map(withTokens)), KEEP_ID);
  if (made[0] && game.scenes.active?.tokens.size) notify("info", "XRPG.Learn.notActivated", { name: made[0].name });
  else await made[0]?.activate();
  return made.length;
}

/** Adds only what the world lacks, under the packs' own ids: a repeat finishes a broken import and overwrites nothing. */
export function openAdventure(ruleset: string): Promise<unknown> {
  const packs = `${ruleset}-starter`;
  return inTurn(async () => {
    const story = await contentsOf(`${packs}-story`, JournalEntry.implementation);
    const cast = `${packs}-cast`;
    const added = (await importCast(cast)) + (await importStory(story, cast)) + (await importMaps(`${packs}-maps`));
    const entry = game.journal.get(story[0]?.id ?? "");
    notify("info", added ? "XRPG.Learn.imported" : "XRPG.Learn.alreadyHere", { name: entry?.name ?? "" });
    return entry && showJournal(entry);
  });
}
