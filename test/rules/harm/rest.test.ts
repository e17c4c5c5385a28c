import { expect, test } from "@jest/globals";
import { core, xrpg } from "../../../src/rules/index.ts";
import { restChanges, restShape, sleepNeeded } from "../../../src/rules/xrpg/harm/rest.ts";
import { after, changed, DAY, health, hit, kinds, person, stats, statuses } from "./support.ts";

let rests = 0;

function rested(who, days: number, how = {}) {
  const rest = core.conform(restShape, { days, ...how });
  return after(changed(who, restChanges(who, rest, `rest${++rests}`)), days * DAY);
}

test.each([3, 5, 6, 20])("X-REST health 0 of %i takes 4 + 2 + 1 counts", (pi) => {
  const beaten = person({ attributes: { pi }, health: { pi: 0 } });
  expect(health(rested(beaten, 6))).toBeLessThan(pi);
  expect([health(rested(beaten, 7)), kinds(rested(beaten, 7))]).toEqual([pi, []]);
});

test("X-REST the worst thirds take 8, 16 and 32 counts", () => {
  expect([-2, -4, -6].map((from) => xrpg.restCountsFor(from, from + 2, 6))).toEqual([8, 16, 32]);
});

test("X-REST R10 working days make it two weeks, and counts add up between rests", () => {
  let jane = person({ health: { pi: 0 } });
  const days = Array.from({ length: 14 }, () => health((jane = rested(jane, 1, { idle: false }))));
  expect(days).toEqual([0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6]);
});

test("X-REST X-INJURY a lasting injury stays, and is sore for two weeks once its track has healed", () => {
  const healed = rested(hit(person(), 6), 7);
  expect([kinds(healed), stats(healed, "pd", "md")]).toEqual([
    ["injury", "sore"],
    [5, 6],
  ]);
  expect([kinds(rested(healed, 13)), kinds(rested(healed, 14))]).toEqual([["injury", "sore"], ["injury"]]);
});

test("X-REST X-BLEED without care the bleeding and the declining die in their beds", () => {
  for (const who of [person({ conditions: [{ kind: "bleeding" }] }), person({ health: { pi: -5 } })]) {
    expect(statuses(rested(who, 1))).toEqual(["dead"]);
    expect(statuses(rested(who, 60, { care: true }))).toEqual([]);
  }
});

test("X-REGEN slow healing adds days to each count, and a machine needs repair", () => {
  const slow = person({ traits: { slowHealing: 2 }, health: { pi: 0 } });
  expect([health(rested(slow, 19)), health(rested(slow, 21))]).toEqual([4, 6]);
  const machine = person({ traits: { noHealing: 1 }, health: { pi: 0 } });
  expect([health(rested(machine, 30)), health(rested(machine, 7, { care: true }))]).toEqual([0, 6]);
});

test("X-SLEEP the lowest endurance sets the hours", () => {
  const needs = [5, 10, 15, 20].map((pe) => sleepNeeded(person({ attributes: { pe, me: 20, se: 20 } }).derived));
  expect(needs).toEqual([8, 4, 2, 1]);
});

test("X-SLEEP X-EXEMPT each period missed is -1, until a full night", () => {
  const awake = rested(rested(person(), 1, { sleep: 0 }), 1, { sleep: 0 });
  expect(stats(awake, "pd", "ms", "sp", "pe", "run", "pi")).toEqual([4, 4, 4, 4, 0, 6]);
  expect(kinds(rested(awake, 1))).toEqual([]);
  const hardy = person({ attributes: { pe: 10, me: 10, se: 10 } });
  expect([1, 2, 4].flatMap((days) => stats(rested(hardy, days, { sleep: 0 }), "pd"))).toEqual([6, 5, 4]);
  expect(kinds(rested(person({ traits: { sleepless: 1 } }), 9, { sleep: 0 }))).toEqual([]);
});
