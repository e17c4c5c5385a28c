import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { inverse, applyChanges, valueAt, type Change } from "../../../src/rules/core/index.ts";

type State = Record<string, unknown>;

function apply(state: State, changes: Change[]) {
  const { landed, writes } = applyChanges(
    { read: (path) => state[path], limits: () => ({ min: -10, max: 10 }) },
    changes,
  );
  const entries = Object.entries({ ...state, ...Object.fromEntries(writes) });
  return { landed, after: Object.fromEntries(entries.filter(([, value]) => value !== undefined)) };
}

const delta = (by: number): Change => ({ target: "t", path: "health", delta: by });

test("the inverse of what landed restores the start exactly", () => {
  const tenths = (limit: number) => fc.integer({ min: -limit, max: limit }).map((whole) => whole / 10);
  const entry = fc.record({ rank: fc.nat(3) });
  const place = { target: fc.constant("t"), path: fc.constantFrom("a", "b") };
  const change = fc.oneof(
    tenths(300).map(delta),
    fc.record({ ...place, add: entry }),
    fc.record({ ...place, remove: fc.constant({}) }),
  );
  fc.assert(
    fc.property(tenths(100), entry, fc.array(change), (health, a, changes) => {
      const { landed, after } = apply({ health, a }, changes);
      expect(apply(after, inverse(landed)).after).toEqual({ health, a });
    }),
    { seed: 1 },
  );
});

test("healing stops at the limit, and only that much is recorded", () => {
  expect(apply({ health: 8 }, [delta(5)])).toEqual({ landed: [delta(2)], after: { health: 10 } });
  expect(apply({ health: 10 }, [delta(5)]).landed).toEqual([]);
});

test("healing never lowers a value that is already past the limit", () => {
  expect(apply({ health: 12 }, [delta(1)]).after).toEqual({ health: 12 });
});

test("an undo leaves a later change alone", () => {
  const first = apply({ health: 10 }, [delta(-3)]);
  const second = apply(first.after, [delta(-4)]);
  expect(apply(second.after, inverse(first.landed)).after).toEqual({ health: 6 });
});

test("an entry is not added twice, and an absent one is not removed", () => {
  const changes = [
    { target: "t", path: "a", add: { rank: 2 } },
    { target: "t", path: "b", remove: {} },
  ];
  expect(apply({ a: { rank: 1 } }, changes)).toEqual({ landed: [], after: { a: { rank: 1 } } });
});

test("a path reads through groups, and past a gap gives nothing", () => {
  expect(valueAt({ a: { b: 0 } }, "a.b")).toBe(0);
  expect(valueAt({ a: null }, "a.b.c")).toBeUndefined();
});

test("a number within an entry moves in the same batch that adds or removes the entry", () => {
  const subjectOf = (data) => ({ read: (path: string) => valueAt(data, path), limits: () => ({}) });
  const tickThenEnd: Change[] = [
    { target: "t", path: "all.burn.left", delta: -2 },
    { target: "t", path: "all.burn", remove: {} },
  ];
  const { landed, writes } = applyChanges(subjectOf({ all: { burn: { left: 5 } } }), tickThenEnd);
  expect([...writes]).toEqual([["all.burn", undefined]]);
  expect([...applyChanges(subjectOf({ all: {} }), inverse(landed)).writes]).toEqual([["all.burn", { left: 5 }]]);
});
