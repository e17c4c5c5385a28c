import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { differenceOf, isEmpty } from "../../../src/rules/core/transfer/difference.ts";
import type { Stored } from "../../../src/rules/core/transfer/schema.ts";
import { statBlocks } from "../../../src/rules/xrpg/stat-block/index.ts";
import { awkwardText, brief, context, documentOf, entriesOf, imported, planned, read, schema } from "./support.ts";

/** What a stat block carries. */
function stated({ name, type, system, items = [] }: Stored): object {
  const { description: _, notes, inside: __, schemaVersion: ___, ...rest } = system;
  const own = items.toSorted((a, b) => a.type.localeCompare(b.type)).map(stated);
  return { name, type, ...rest, notes: "attributes" in system ? "" : notes, items: own };
}

test.each([
  ["Billy {MD 6, MS 7, MP 8}", "Billy", { md: 6, ms: 7, mp: 8, pi: 5 }],
  ["Death Ray (a 7 unit power) {PD 5 PS 7 PP 9}.", "Death Ray (a 7 unit power)", { pd: 5, ps: 7, pp: 9 }],
  ["Jason the Spider {PS 9} is attempting to hold his balance", "Jason the Spider", { ps: 9 }],
  ["Éowyn\u00a0{pd: 7;\r\n MI=−1, PP6,5}", "Éowyn", { pd: 7, mi: -1, pp: 6.5 }],
])("reads %s", (text, name, attributes) => {
  expect(imported(text)).toMatchObject([{ name, system: { attributes } }]);
});

test("finds items in the packs, and lists all that it did not understand", () => {
  const text = `Harry {PD 7, LUCK 3} and Willis {PD 9} are gunslingers
    Type: character
    Race: elven
    Weapons: dagger x2, Zapper, Bite {kind natural, power -2}
    Abilities: Climbing 3
    Likes: beans`;
  const [harry, willis] = imported(text);
  expect([harry?.type, willis?.type]).toEqual(["xrpgCreature", "xrpgCharacter"]);
  expect(willis?.items).toMatchObject([
    { name: "Elven", system: { key: "elven" } },
    { name: "Dagger", img: expect.stringContaining("icons/"), system: { key: "dagger", quantity: 2 } },
    { name: "Bite", system: { kind: "natural", power: -2 } },
    { name: "Climbing", system: { rank: 3 } },
  ]);
  const skipped = read(text).notes.map(({ data }) => data.value);
  expect(skipped.sort()).toEqual(["LUCK 3", "Likes: beans", "Zapper", "and", "are gunslingers"]);
});

test.each([
  ["Billy {MD 6, MS", "1 unclosed"],
  ["Billy {MD 600}", "1 max"],
  ["Billy {MD 6, MD 7}", "1 givenTwice"],
  ["Billy {kilograms 1,000}", "1 ambiguous"],
  ["Billy {MD 6}\nRace: Elven, Human", "2 onlyOne"],
  ["Billy {MD 6}\nType: weapon", "1 notActor"],
])("refuses %s", (text, problem) => {
  expect(brief(read(text).problems)).toEqual([problem]);
});

test("every animal comes back from its block", () => {
  const animals = entriesOf("xrpg-animals");
  const text = statBlocks.write(animals, context);
  expect(read(text).notes).toEqual([]);
  expect(imported(text).map(stated)).toEqual(animals.map(stated));
});

test.each(["xrpg-animals", "xrpg-archetypes", "xrpg-starter-cast"])(
  "the blocks of %s change nothing in their actors, whose items keep their own words and pictures",
  (pack) => {
    const Actor = entriesOf(pack).map((actor) => ({
      ...actor,
      items: actor.items?.map((item) => ({
        ...item,
        img: "mine.png",
        system: { ...item.system, description: "Mine" },
      })),
    }));
    const { steps } = planned(statBlocks.write(Actor, context), { Actor });
    expect(steps.map(({ before, after }) => before && isEmpty(differenceOf(before, after, schema)))).toEqual(
      Actor.map(() => true),
    );
  },
);

test("a block with no type updates its namesake, of whatever type", () => {
  const Actor = imported("Aldith O'Dell {PD 7, PS 8}\nType: Character");
  expect(planned("aldith  O’Dell {PD 9}", { Actor }).steps).toMatchObject([
    { before: Actor[0], after: { type: "xrpgCharacter", system: { attributes: { pd: 9, ps: 8 } } } },
  ]);
  const both = [...Actor, ...imported("Aldith O'Dell {PD 1}")];
  expect(brief(read("Aldith O'Dell {PD 9}", both).problems)).toEqual(["1 twoTypes"]);
  expect(read("Aldith O'Dell {PD 9}\nType: Creature", both).problems).toEqual([]);
});

test("any character comes back from its block, with renamed and altered pack items", () => {
  const packed = fc
    .tuple(fc.constantFrom(...context.library.filter(({ type }) => type !== "xrpgRace")), awkwardText)
    .map(([item, name]) => ({ ...item, name: name || item.name }));
  const item = fc.oneof(packed, ...["xrpgWeapon", "xrpgGear", "xrpgAbility"].map((type) => documentOf(type)));
  fc.assert(
    fc.property(documentOf("xrpgCharacter"), fc.array(item, { maxLength: 3 }), (actor, items) => {
      const whole = { ...actor, items };
      expect(imported(statBlocks.write([whole], context)).map(stated)).toEqual([stated(whole)]);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test("a strange word in any text ends up in an actor or in a remark", () => {
  const token = fc.constantFrom(
    ...'{}[]",;:\n ',
    "PD 7",
    "Bob",
    "Gear:",
    "Weapons:",
    "Body:",
    "Type:",
    "Dagger",
    " x2",
  );
  const text = fc.array(token, { maxLength: 6 }).map((tokens) => tokens.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const { drafts, notes, problems } = statBlocks.read(`Al {PP 1}\n${before}zork${after}`, context);
      const names = drafts.flatMap((draft) => [draft, ...draft.items]).map(({ name }) => name);
      if (!problems.length) expect(JSON.stringify([names, notes])).toContain("zork");
    }),
    { seed: 8, numRuns: 1000 },
  );
});
