import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { WorldSeed } from "../../standin/server/index.ts";
import { readPack } from "../../standin/server/packs.ts";
import * as seeds from "./seeds/index.ts";
import type { PreviewSeed, Source, Square } from "./seed.ts";

/** As much of a compendium entry as the preview reads. */
interface Entry {
  _id: string;
  name: string;
  img: string;
  system: Record<string, unknown>;
  prototypeToken?: object;
  _stats?: object;
}

export type PreviewRuleset = keyof typeof seeds;
export const PREVIEW_RULESETS = Object.keys(seeds);

const GRID = 80;
const [OWNER, FRIENDLY, SHOWN_TO_OWNER] = [3, 1, 40];
const PLAYER_COLOURS = ["#2f7fc1", "#3d9960", "#9350b5", "#b08a1c"];

/** Copies an entry out of a compiled pack by its key, as importing it would. */
async function imported(systemDir: string, source: Source): Promise<Entry> {
  const [packName, key] = source.split("/");
  const manifest: { id: string; packs: Parameters<typeof readPack>[1][] } = JSON.parse(
    readFileSync(join(systemDir, "system.json"), "utf8"),
  );
  const pack = manifest.packs.find(({ name }) => name === packName);
  const entries = (pack ? (await readPack(systemDir, pack)).documents : []) as unknown as Entry[];
  const entry = entries.find(({ system }) => system.key === key);
  if (!pack || !entry) throw new Error(`The preview needs "${key}" from the pack ${packName}, which lacks it.`);
  const compendiumSource = `Compendium.${manifest.id}.${packName}.${pack.type}.${entry._id}`;
  return Object.assign(structuredClone(entry), { folder: null, _stats: { ...entry._stats, compendiumSource } });
}

async function heroOf(systemDir: string, hero: PreviewSeed["heroes"][number]): Promise<Entry> {
  if ("from" in hero) return imported(systemDir, hero.from);
  const { name, type, system } = hero;
  const items = await Promise.all(hero.items.map((source) => imported(systemDir, source)));
  const img = items[0]?.img ?? "";
  const prototypeToken = {
    name,
    actorLink: true,
    disposition: FRIENDLY,
    sight: { enabled: true },
    texture: { src: img.replace("/icons/", "/icons/tokens/") },
    displayName: SHOWN_TO_OWNER,
    displayBars: SHOWN_TO_OWNER,
  };
  const _id = name
    .toLowerCase()
    .replace(/[^a-z]/g, "")
    .padEnd(16, "0")
    .slice(0, 16);
  const actor = { _id, name, type, img, system, items, prototypeToken };
  return actor;
}

function tokenOf(actor: Entry, [column, row]: Square, name = actor.name): object {
  return { ...actor.prototypeToken, name, actorId: actor._id, x: column * GRID, y: row * GRID };
}

/** The world that the preview opens with: each player's character meets some foes. */
export async function previewWorld(systemDir: string, ruleset: PreviewRuleset = "xrpg"): Promise<WorldSeed> {
  const seed = { ...seeds }[ruleset];
  const users: object[] = [{ _id: "gamemaster000000", name: "Gamemaster", role: 4, color: "#c2571a" }];
  const actors: object[] = [];
  const tokens: object[] = [];
  for (const [index, hero] of seed.heroes.entries()) {
    const actor = await heroOf(systemDir, hero);
    const _id = `player${index + 1}000000000`;
    users.push({ _id, name: `Player ${index + 1}`, color: PLAYER_COLOURS[index], character: actor._id });
    actors.push({ ...actor, ownership: { default: 0, [_id]: OWNER } });
    tokens.push(tokenOf(actor, hero.square));
  }
  for (const { from, squares } of seed.foes) {
    const foe = await imported(systemDir, from);
    const nameAt = (index: number): string => (squares.length > 1 ? `${foe.name} ${index + 1}` : foe.name);
    actors.push(foe);
    tokens.push(...squares.map((square, index) => tokenOf(foe, square, nameAt(index))));
  }
  const settings = Object.entries({ ruleset, welcome: "done", ...seed.settings });
  const grid = { size: GRID, distance: 1, units: "m" };
  return {
    users,
    actors,
    scenes: [{ name: seed.scene, active: true, width: 20 * GRID, height: 14 * GRID, grid, tokens }],
    settings: Object.fromEntries(settings.map(([key, value]) => [`xrpg.${key}`, value])),
  };
}
