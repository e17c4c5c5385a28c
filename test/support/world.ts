// Builds stored worlds for browser tests, so that each test clicks only what it is about.
import { FORMAT } from "../../src/rules/core/migrations/upgrade.ts";
import { loadPack } from "../../tools/packs/index.ts";

export const PLAYER_1 = "player1000000000";
export const PLAYER_2 = "player2000000000";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- stored documents of every kind
export type Seed = Record<string, any>;

const CELL = 100;
const packs = new Map<string, Seed[]>();
let made = 0;

const newId = () => `seed${String(++made).padStart(12, "0")}`;

/** A copy of a pack entry under a new id. `system` is laid over its system data. */
export function fromPack(pack: string, key: string, { system = {}, ...rest }: Seed = {}): Seed {
  if (!packs.has(pack)) packs.set(pack, loadPack(pack));
  const entry = packs.get(pack)?.find((document) => document.system?.key === key);
  if (!entry) throw new Error(`${pack} has no ${key}.`);
  const copy = JSON.parse(JSON.stringify(entry, (name, value) => (name === "_key" ? undefined : value)));
  return { ...copy, _id: newId(), folder: null, system: { ...copy.system, ...system }, ...rest };
}

/** An actor with a linked token, owned by a player if `owner` is given. */
export function hero(
  name: string,
  { type = "xrpgCharacter", owner = "", system = {}, items = [], ...rest }: Seed = {},
): Seed {
  const img = "systems/xrpg/icons/character.svg";
  return {
    _id: newId(),
    name,
    type,
    img,
    system,
    items,
    ownership: { default: 0, ...(owner && { [owner]: 3 }) },
    prototypeToken: { name, actorLink: true, disposition: 1, texture: { src: img } },
    ...rest,
  };
}

/** A token of an actor on a square, with any other token data. */
export function tokenOf(actor: Seed, column: number, row: number, data = {}) {
  const flags = { xrpg: { format: FORMAT } };
  return { ...actor.prototypeToken, _id: newId(), actorId: actor._id, x: column * CELL, y: row * CELL, flags, ...data };
}

export function sceneWith(tokens: Seed[], grid = {}) {
  const size = { width: 40 * CELL, height: 30 * CELL };
  return {
    _id: newId(),
    name: "Field",
    active: true,
    ...size,
    grid: { size: CELL, distance: 1, units: "m", ...grid },
    tokens,
  };
}

/** Worked examples are reckoned against these, whatever balance the pack's own bear is given. */
export const SPARRING = { pd: 6, ps: 8, pp: 9, pi: 8 };

export function sparringBear(): Seed {
  const bear = fromPack("xrpg-animals", "bear");
  Object.assign(bear.system.attributes, SPARRING);
  return bear;
}

/** A player's fighter beside an unlinked bear. */
export function bearFight() {
  const ada = hero("Ada", { owner: PLAYER_1, items: [fromPack("xrpg-weapons", "long-sword")] });
  const bear = sparringBear();
  return { actors: [ada, bear], scenes: [sceneWith([tokenOf(ada, 0, 1), tokenOf(bear, 0, 2)])] };
}

/** A fight that has not begun, with every token of a scene in it. */
export function combatOf(scene: Seed): Seed {
  const combatants = scene.tokens.map(({ _id, actorId, hidden = false }: Seed) => ({
    _id: newId(),
    tokenId: _id,
    sceneId: scene._id,
    actorId,
    hidden,
  }));
  return { _id: newId(), scene: scene._id, active: true, combatants };
}
