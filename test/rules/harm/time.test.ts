import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { core, xrpg } from "../../../src/rules/index.ts";
import { courseAfter, elapse, subjectOf } from "../../../src/rules/xrpg/harm/elapse.ts";
import { after, changed, DAY, given, health, hit, HOUR, kinds, MINUTE } from "./support.ts";
import { patientOf, person, stats, statuses } from "./support.ts";

test("X-HEALTH the worst third loses a point a minute, until death or first aid", () => {
  const dying = person({ attributes: { pi: 9 }, health: { pi: -7 } });
  expect([59, 60, 120, DAY].map((seconds) => health(after(dying, seconds)))).toEqual([-7, -8, -9, -9]);
  expect(statuses(after(dying, 120))).toEqual(["dead"]);
  expect(health(after(person({ attributes: { pi: 9 }, health: { pi: -6 } }), DAY))).toBe(-6);
  const tended = after(given(dying, "tended", { kind: "tended" }), DAY);
  expect(health(tended)).toBe(-7);
  expect(health(after(hit(tended, 1), MINUTE))).toBe(-9);
});

test("X-BLEED a point of PE goes each minute from when it began", () => {
  const bleeding = person({ conditions: [{ kind: "bleeding" }] });
  expect([59, 60, 185].map((seconds) => health(after(bleeding, seconds, 59), "pe"))).toEqual([6, 5, 3]);
  expect(statuses(after(bleeding, HOUR))).toEqual(["dead"]);
});

test("X-LINGER 4 damage is followed by 3, 2 and 1, and then it ends", () => {
  const burning = person({ attributes: { pi: 10 }, conditions: [{ kind: "lingering", rank: 3 }] });
  expect([1, 2, 4, 6, 99].map((seconds) => health(after(burning, seconds)))).toEqual([10, 7, 5, 4, 4]);
  expect([kinds(after(burning, 5.75)), kinds(after(burning, 6))]).toEqual([["lingering"], []]);
});

test("X-DURATION a condition ends at its exact time, and doom ends in death", () => {
  const held = person({ conditions: [{ kind: "paralysed", endsAt: 10.25 }] });
  expect([10, 10.25].map((seconds) => xrpg.canAct(after(held, seconds).derived))).toEqual([false, true]);
  expect(statuses(after(person({ conditions: [{ kind: "doomed", endsAt: 8 }] }), 8))).toEqual(["dead"]);
});

test("X-STUN one that no initiative uses up passes in a minute", () => {
  expect([59, 60].map((seconds) => kinds(after(hit(person(), 3), seconds)))).toEqual([["stunned"], []]);
});

test("X-FATIGUE PE 7 runs for 128, 64 and 32 s with rests of 64 and 32 s, at -1, -2 and -3", () => {
  let runner = person({ attributes: { pe: 7 } });
  const laps = [128, 64, 32].map((seconds) => {
    const running = given(runner, "run", { kind: "exerting" });
    expect(kinds(after(running, seconds - 1))).toContain("exerting");
    const spent = after(running, seconds);
    expect(kinds(spent)).toEqual(["fatigued"]);
    runner = after(spent, seconds / 2);
    return stats(spent, "pd", "ps", "pp", "pe", "run", "md");
  });
  expect(laps).toEqual([
    [5, 6, 5, 6, 1, 6],
    [4, 6, 4, 5, 0, 6],
    [3, 6, 3, 4, -1, 6],
  ]);
  expect([kinds(after(runner, 111)), kinds(after(runner, 112))]).toEqual([["fatigued"], []]);
});

test.each([
  [-2, 256],
  [1, 32],
])("X-FATIGUE an effort of %i lasts %i s", (rank, seconds) => {
  const working = person({ conditions: [{ kind: "exerting", rank }] });
  expect([statuses(after(working, seconds - 1)), statuses(after(working, seconds))]).toEqual([
    ["exerting"],
    ["fatigued"],
  ]);
});

test("X-FATIGUE tiredness does not shrink a track, so it cannot kill", () => {
  const tired = person({ health: { pe: -3 }, conditions: [{ kind: "fatigued", track: "pe", rank: 4 }] });
  expect(tired.derived.tracks.pe).toMatchObject({ max: 6, state: "dying" });
});

test("X-REGEN regeneration heals without rest, and degeneration wastes", () => {
  const troll = person({ traits: { piRegeneration: 7 }, health: { pi: 0, pe: 3 } });
  expect([health(after(troll, DAY - 1)), health(after(troll, DAY)), health(after(troll, DAY), "pe")]).toEqual([
    5, 6, 3,
  ]);
  expect(health(after(person({ traits: { degeneration: 2, noHealing: 1 } }), 2 * DAY))).toBe(2);
});

test("X-REGEN a body that has made its revival feat heals from past death, unless it is hurt again", () => {
  const corpse = person({ traits: { piRegeneration: 16 }, health: { pi: -7 } });
  expect(health(after(corpse, 9 * DAY))).toBe(-7);
  const reviving = given(corpse, "reviving", { kind: "reviving" });
  expect(statuses(reviving)).not.toContain("dead");
  expect([health(after(reviving, 9 * DAY)), kinds(after(reviving, 9 * DAY))]).toEqual([6, []]);
  expect(statuses(hit(reviving, 1))).toEqual(["dead"]);
});

test("X-SLAY only the named means kill the body; the mind dies as any other", () => {
  const vampire = person({ traits: { slaying: 5 } });
  expect(statuses(hit(vampire, 20))).toEqual(expect.arrayContaining(["reviving", "unconscious"]));
  expect(statuses(given(hit(vampire, 20), "staked", { kind: "dead" }))).toEqual(["dead"]);
  expect(statuses(hit(vampire, 20, "mi"))).toEqual(["dead"]);
});

test.each([
  [6, []],
  [7, ["shaken"]],
  [9, ["shaken", "stunned"]],
  [11, ["shaken", "stunned"]],
])("X-SHOCK R14 %i damage to integrity 6 leaves %j", (damage, left) => {
  // An unhindered track does not stun by itself.
  const before = { ...person().derived.tracks.pi, unhindered: true };
  const changes = xrpg.woundChanges({ target: "t", track: "pi", damage, cause: "hit" }, before);
  expect(changes.filter(({ path }) => path.includes("hit-shock")).map(({ add }) => add.kind)).toEqual(left);
});

test("X-EXEMPT X-INJURY each switch takes away its own harm and no other", () => {
  const left = (traits, track = "pi") => kinds(hit(person({ traits }), 7, track));
  expect(left({})).toEqual(["stunned", "injury", "shaken"]);
  expect(left({ painless: 1 })).toEqual(["stunned", "injury"]);
  expect([left({ ironMind: 1 }, "mi"), left({ ironMind: 1 })]).toEqual([["stunned", "injury"], left({})]);
  expect(left({ noDecline: 1 })).toEqual(["stunned", "shaken"]);
  expect(health(after(person({ traits: { noDecline: 1 }, health: { pi: -5 } }), DAY))).toBe(-5);
  expect(health(after(person({ traits: { noVitals: 1 }, conditions: [{ kind: "bleeding" }] }), DAY), "pe")).toBe(6);
  const golem = person({ traits: { piUnhindered: 1 }, health: { pi: -4 } });
  expect([xrpg.canAct(golem.derived), ...stats(golem, "pd"), statuses(hit(golem, 2))]).toEqual([true, 6, ["dead"]]);
});

const someone = fc
  .record({
    traits: fc.record(
      {
        piRegeneration: fc.nat(40),
        peRegeneration: fc.nat(3),
        degeneration: fc.nat(2),
        slaying: fc.nat(1),
        slowHealing: fc.nat(2),
      },
      { requiredKeys: [] },
    ),
    health: fc.record(
      { pi: fc.integer({ min: -7, max: 5 }), pe: fc.integer({ min: -5, max: 5 }) },
      { requiredKeys: [] },
    ),
    conditions: fc.array(
      fc.record(
        {
          kind: fc.constantFrom(
            "bleeding",
            "lingering",
            "diseased",
            "exerting",
            "resting",
            "nursed",
            "injury",
            "doomed",
            "stunned",
          ),
          rank: fc.integer({ min: 1, max: 3 }),
          left: fc.constantFrom(7.25, 90, HOUR, 3 * DAY),
        },
        { requiredKeys: ["kind"] },
      ),
      { maxLength: 4 },
    ),
  })
  .map(person);
const stretch = fc.oneof(
  fc.integer({ min: 1, max: 600 }).map((quarters) => quarters / 4),
  fc.integer({ min: 1, max: 6 * DAY }),
);
const rounded = (data) =>
  JSON.parse(JSON.stringify(data, (_, value) => (typeof value === "number" ? +value.toFixed(3) : value)));

test("X-DURATION the result does not depend on how the time is sliced", () => {
  const property = fc.property(someone, fc.array(stretch, { minLength: 2, maxLength: 5 }), (who, slices) => {
    let [sliced, time] = [who, 0];
    for (const seconds of slices) [sliced, time] = [after(sliced, seconds, time), time + seconds];
    expect(rounded(sliced.actorData.system)).toEqual(rounded(after(who, time).actorData.system));
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test("X-DURATION what time did can be undone", () => {
  const property = fc.property(someone, stretch, (who, seconds) => {
    const changes = elapse("someone", patientOf(who), 0, seconds).map((change) =>
      "remove" in change ? { ...change, remove: core.valueAt(who.actorData.system, change.path) } : change,
    );
    expect(changed(changed(who, changes), core.inverse(changes)).actorData.system).toEqual(who.actorData.system);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test("X-DURATION ten thousand years take a few dozen steps", () => {
  const property = fc.property(someone, (who) => {
    const patient = patientOf(who);
    let steps = 0;
    const derivedDataOn = (course) => {
      if (++steps > 80) throw new Error("Too many steps.");
      return patient.derivedDataOn(course);
    };
    courseAfter({ ...patient, derivedDataOn }, 0, 3_650_000 * DAY);
    expect(steps).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});

test("X-DURATION health is exact, and so is its undo, when its maximum moves in the same stretch", () => {
  const spell = fc.record({
    kind: fc.constant("modifier"),
    left: fc.integer({ min: 1, max: 400 }).map((hours) => hours * HOUR),
    grants: fc.integer({ min: -3, max: 3 }).map((value) => [{ stat: "pi", value }]),
  });
  const cause = fc.constantFrom({ kind: "resting" }, { kind: "bleeding", track: "pi", every: 5 * DAY });
  const stored = fc.option(fc.integer({ min: 1, max: 5 }));
  fc.assert(
    fc.property(spell, cause, stored, fc.integer({ min: 1, max: 20 }), (timed, going, pi, days) => {
      const who = person({ health: { pi }, conditions: [timed, going] });
      // A full track is stored as blank.
      fc.pre(pi === null || pi < who.derived.tracks.pi.max);
      const patient = patientOf(who);
      const changes = elapse("someone", patient, 0, days * DAY);
      const later = changed(who, changes);
      expect(health(later)).toBe(patient.derivedDataOn(courseAfter(patient, 0, days * DAY)).tracks.pi.value);
      const { landed } = core.applyChanges(subjectOf(patient), changes);
      expect(changed(later, core.inverse(landed)).actorData.system.health.pi.value).toBe(pi);
    }),
    { seed: 1, numRuns: 300 },
  );
});
