import { generate, Library } from "../../../src/rules/core/generator/index.ts";
import { Refusal, valueAt, type Wording } from "../../../src/rules/core/index.ts";
import { generatorAndPrinter } from "../../../src/rules/generators-and-printers.ts";
import { readJson } from "../../../tools/build/files.ts";
import { loadPack } from "../../../tools/packs/index.ts";
import type { Seed } from "../../support/world.ts";

const strings = readJson("lang/en.json");
const said = new Map<string, unknown>();

/** Throws on a key that has no string, and on a gap in one. */
export function say(key: string, data: Wording = {}) {
  if (!said.has(key)) said.set(key, valueAt(strings, key));
  const text = said.get(key);
  if (typeof text !== "string") throw new Error(`No string for ${key}`);
  return text.replace(/\{(\w+)\}/g, (gap, name) => String(data[name] ?? gap));
}

const manifest = readJson<{ packs: { name: string; type: string }[] }>("system.json");
const libraries = new Map<string, Library>();

export function made(game: string, order: object, { kind = "npc", rules = {} } = {}): Seed[] {
  const packs = manifest.packs.flatMap(({ name, type }) =>
    type === "Item" && name.startsWith(`${game}-`) ? name : [],
  );
  const library = libraries.get(game) ?? new Library(packs.flatMap((pack) => loadPack(pack) as never));
  libraries.set(game, library);
  const { generator } = generatorAndPrinter[game]!;
  return generate(generator, generator.recipes[kind]!, order, { library, rules, say });
}

export function refusalOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return say(error.key, error.data);
    throw error;
  }
  throw new Error("It was not refused.");
}
