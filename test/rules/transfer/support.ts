import { readFileSync } from "node:fs";
import fc from "fast-check";
import { Refusal, type Shape, type Shapes } from "../../../src/rules/core/index.ts";
import { planImport, type World } from "../../../src/rules/core/transfer/plan.ts";
import { readText } from "../../../src/rules/core/transfer/read.ts";
import type { Reading, Remark } from "../../../src/rules/core/transfer/reading.ts";
import { schemaFrom, subtypeOf, type Stored } from "../../../src/rules/core/transfer/schema.ts";
import * as rules from "../../../src/rules/index.ts";
import { statBlocks } from "../../../src/rules/xrpg/stat-block/index.ts";
import { loadPack } from "../../../tools/packs/index.ts";

const games = [rules.xrpg, ...Object.values(rules)] as { ACTOR_SHAPES?: Shapes; ITEM_SHAPES?: Shapes }[];

export const schema = schemaFrom(
  games.flatMap(({ ACTOR_SHAPES = {}, ITEM_SHAPES = {} }) => [
    ...Object.entries(ACTOR_SHAPES).map(([type, shape]) => subtypeOf(type, "Actor", shape, { inPlay: ["health"] })),
    ...Object.entries(ITEM_SHAPES).map(([type, shape]) =>
      subtypeOf(type, "Item", shape, { single: type === "xrpgRace", part: type === "xrpgModifier" }),
    ),
  ]),
);

export const PACKS: string[] = JSON.parse(readFileSync("system.json", "utf8"))
  .packs.filter(({ type }: { type: string }) => type === "Actor" || type === "Item")
  .map(({ name }: { name: string }) => name);

export const entriesOf = (pack: string) => loadPack(pack) as unknown as Stored[];

let library: Stored[] | undefined;
export const context = {
  schema,
  get library() {
    return (library ??= ["races", "weapons", "armour", "abilities"].flatMap((pack) => entriesOf(`xrpg-${pack}`)));
  },
};

export const read = (text: string, actors: readonly Stored[] = []) =>
  readText(text, Object.assign(Object.create(context), { actors }), statBlocks);

/** Each remark as `<row or line> <column> <name>`. */
export const brief = (remarks: Remark[]) =>
  remarks.map(({ row, line, column, key }) => [row ?? line, column, key.replace(/.*\./, "")].filter(Boolean).join(" "));

export function planned(text: string, world: World = {}) {
  let made = 0;
  const { drafts, problems } = read(text, world.Actor);
  if (problems.length) throw new Error(JSON.stringify(problems));
  return planImport(drafts, { newId: () => `new${String(++made).padStart(13, "0")}`, ...world });
}

export const imported = (text: string, world?: World) => planned(text, world).steps.map(({ after }) => after);

/** What a spreadsheet carries. */
export function essence({ _id, name, type, img, system: { schemaVersion: _, ...system }, items }: Stored): object {
  return { _id, name, type, img, system, items: items?.map(essence) ?? [] };
}

/** The reading, or nothing if it was refused. Any other error is thrown on. */
export function readOrRefuse(text: string): Reading | undefined {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const AWKWARD = [..."=+-@'\",;\t\n{}[]\\<> é漢aZ19", "none", "yes", " x2", "name"];
export const awkwardText = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 8 }).map((text) => text.trim());

export function dataOf(shape: Shape): fc.Arbitrary<unknown> {
  switch (shape.kind) {
    case "number": {
      const { min = -1e21, max = 1e21 } = shape;
      const any = shape.integer
        ? fc.integer({ min: Math.max(min, -1e9), max: Math.min(max, 1e9) })
        : fc.double({ min, max, noNaN: true }).map((value) => value + 0);
      return shape.nullable ? fc.option(any) : any;
    }
    case "text":
      return awkwardText;
    case "html":
      return fc.constantFrom("", "=1+1", '<p class="a">One, "two";\n-3 &amp; <em>four</em></p>');
    case "flag":
      return fc.boolean();
    case "choice":
      return fc.constantFrom(...shape.options);
    case "list":
      return fc.array(dataOf(shape.element), { maxLength: 2 });
    case "keyed":
      return fc.dictionary(fc.constantFrom("a", "b1"), dataOf(shape.element), { noNullPrototype: true });
    case "group": {
      const fields = Object.entries(shape.fields).map(([key, field]) => [key, dataOf(field)]);
      return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
    }
  }
}

export function documentOf(type: string, _id = "a".repeat(16)) {
  const system = dataOf(schema.get(type)!.shape) as fc.Arbitrary<Stored["system"]>;
  return fc.tuple(awkwardText.filter(Boolean), system).map(([name, system]): Stored => ({ _id, name, type, system }));
}
