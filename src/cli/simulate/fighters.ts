import { existsSync, statSync } from "node:fs";
import { valueAt } from "../../rules/core/index.ts";
import { canFight, readActor, type FightModel, type Troop } from "../../rules/core/simulation/index.ts";
import { fold } from "../../rules/core/transfer/schema.ts";
import { fights } from "../../rules/fights.ts";
import { packEntries, packNames, readSource } from "../entries.ts";
import { explained } from "../voice.ts";

type Stored = Record<string, unknown>;

/** One fighter as it was typed, and the actors of any game that it could mean. */
export interface Named {
  name: string;
  count: number;
  candidates: Stored[];
}

const MODELS: [string, FightModel][] = Object.entries(fights);

let packed: Stored[] | undefined;

export function packActors(): Stored[] {
  return (packed ??= packNames()
    .flatMap((pack): Stored[] => packEntries(pack).map((entry) => ({ ...entry })))
    .filter((entry) => MODELS.some(([, model]) => canFight(model, entry))));
}

function plain(name: unknown): string {
  return fold(String(name));
}

function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

function actorIn(path: string): Stored {
  const [data, ...more] = readSource(path).map((entry): Stored => ({ ...entry }));
  if (more.length) throw new Error(`${path} holds ${more.length + 1} entries; give each fighter a file of its own`);
  if (data && MODELS.some(([, model]) => canFight(model, data))) return data;
  throw new Error(`${path} is not an actor of this system; in Foundry, right-click an actor and choose Export Data`);
}

function candidatesFor(name: string): Stored[] {
  if (isFile(name)) return [actorIn(name)];
  return packActors().filter((actor) =>
    [actor.name, valueAt(actor, "system.key")].some((own) => own && plain(own) === plain(name)),
  );
}

/** `Bear`, `3 Wolf`, `2 x ada.json`, or several of those between commas. */
export function namedIn(typed: string): Named[] {
  const text = typed.trim();
  const whole = candidatesFor(text);
  if (whole.length) return [{ name: text, count: 1, candidates: whole }];
  const [, count = "1", name = text] = /^([+-]?(?:\d*\.)?\d+)(?:\s*[x×*]\s+|\s+)(.+)$/.exec(text) ?? [];
  const candidates = candidatesFor(name);
  if (candidates.length) return [{ name, count: Number(count), candidates }];
  if (text.includes(","))
    return text
      .split(",")
      .filter((part) => part.trim())
      .flatMap(namedIn);
  if (/[\\/]|\.json$/i.test(name)) throw new Error(`there is no file ${name}`);
  const start = plain(name).slice(0, 3);
  const near = new Set(
    packActors()
      .map((actor) => String(actor.name))
      .filter((own) => start && plain(own).includes(start)),
  );
  const hint = near.size ? `did you mean ${[...near].slice(0, 5).join(" or ")}? ` : "";
  throw new Error(`no actor in the packs is named "${name}"; ${hint}--list shows them all`);
}

/** The ruleset that was asked for, or else the first that has every fighter. */
export function rulesetFor(named: readonly Named[], asked?: string): [string, FightModel] {
  const models = MODELS.filter(([id]) => !asked || id === asked);
  const has = (model: FightModel, { candidates }: Named): boolean => candidates.some((one) => canFight(model, one));
  const found = models.find(([, model]) => named.every((one) => has(model, one)));
  if (found) return found;
  const games = named.map(
    (one) => `${one.name} (${MODELS.flatMap(([id, model]) => (has(model, one) ? id : [])).join(", ")})`,
  );
  throw new Error(`these are not all from ${asked ?? "one game"}: ${games.join(", ")}`);
}

export function troopOf(model: FightModel, { name, count, candidates }: Named): Troop {
  const stored = candidates.find((one) => canFight(model, one));
  return { actor: explained(() => readActor(model, stored), name), count };
}
