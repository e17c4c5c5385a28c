import { describe, expect, test } from "@jest/globals";
import { core, simulation } from "../../../src/rules/index.ts";
import { actorOf, versus } from "../../support/fights.ts";

const { balance, fightModel, LIMITS, rateOf, replayFight, seededDice, simulate } = simulation;
const work = { turns: 0, questions: 0 };

/** A game in which each fighter, in the order listed, fells a foe on a d6 that is at most its aim. */
const duel = fightModel({
  actors: { duellist: core.group({ aim: core.number(3), armour: core.flag() }) },
  items: {},
  tactics: core.group({}),
  rules: core.group({}),
  unit: "rounds",
  muster: (actor) => () => actor.system as { aim: number; armour: boolean },
  canHarm: (_, target) => ++work.questions > 0 && !target.armour,
  fight(field, dice) {
    while (!field.isOver) {
      field.time++;
      for (const unit of field.units) {
        if (unit.fate !== "up" || !field.goesOn()) continue;
        work.turns++;
        const foe = field.targetOf(unit);
        if (dice.roll(core.pool(1, 6), "actor.aim") <= unit.fighter.aim && !foe.fighter.armour) field.fall(foe, "dead");
      }
    }
  },
  unmodelled: () => [],
});

const troop = (system = {}, count = 1, name = "Duellist") => actorOf(duel, { name, type: "duellist", system }, count);

function workOf(scenario) {
  Object.assign(work, { turns: 0, questions: 0 });
  return { report: simulate(duel, scenario), ...work };
}

describe("the simulator's engine", () => {
  test("numbered tokens are mustered once, and reported each under their own name", () => {
    const mustered = [];
    const counting = { ...duel, muster: (actor) => (mustered.push(actor.name), duel.muster(actor, {}, {})) };
    const pack = [troop({}, 1, "Wolf 1"), troop({ aim: 5 }, 1, "Leader"), troop({}, 1, "Wolf 2")];
    const { sides } = simulate(counting, versus(pack, troop()));
    expect(mustered).toEqual(["Wolf 1", "Leader", "Duellist"]);
    expect(sides[0].troops.map(({ name }) => name)).toEqual(["Wolf 1", "Leader", "Wolf 2"]);
  });

  test("whoever shoots first at even chances wins two duels in three, in 4/3 rounds", () => {
    const { sides, draws, length } = simulate(duel, versus(troop(), troop(), { runs: 20_000 }));
    expect(sides[0].wins.low).toBeLessThan(2 / 3);
    expect(sides[0].wins.high).toBeGreaterThan(2 / 3);
    expect(sides[0].troops[0]).toMatchObject({ falls: sides[1].wins.share, dies: sides[1].wins.share });
    expect([draws.count, length.median, length.most]).toEqual([0, 1, 2]);
    expect(length.mean).toBeCloseTo(4 / 3, 1);
    expect(length.bins.flatMap(({ outcomes }) => outcomes).reduce((sum, count) => sum + count)).toBe(20_000);
  });

  test("the interval is Wilson's", () => {
    expect(rateOf(50, 100)).toMatchObject({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
    expect(rateOf(0, 10)).toMatchObject({ low: 0, high: expect.closeTo(0.2775, 4) });
  });

  test("the first dice of neighbouring fights and seeds are even and unrelated", () => {
    const d6 = core.pool(1, 6);
    const pairs = [
      (n) => [seededDice(1, n), seededDice(1, n + 1)],
      (n) => [seededDice(n, 1), seededDice(n + 1, 1)],
      (n) => Array(2).fill(seededDice(0, n)),
    ];
    for (const pair of pairs) {
      const counts = Array(36).fill(0);
      for (let n = 0; n < 18_000; n++) {
        const [first, second] = pair(2 * n).map((dice) => dice.roll(d6, "a.b") - 1);
        counts[6 * first + second]++;
      }
      // Chi-squared with 35 degrees of freedom passes 67 once in a thousand.
      expect(counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)).toBeLessThan(67);
    }
  });

  test("the replays are the very fights that were counted", () => {
    const scenario = versus(troop({}, 3), troop({}, 4), { runs: 50, seed: 9 });
    const report = simulate(duel, scenario);
    const winners = Array.from({ length: 50 }, (_, index) => replayFight(duel, scenario, index + 1).winner);
    expect(winners.filter((winner) => winner === 1)).toHaveLength(report.sides[1].wins.count);
    expect(report.examples).toEqual([winners.indexOf(0) + 1, winners.indexOf(1) + 1, 0]);
    expect(() => replayFight(duel, scenario, 51)).toThrow("XRPG.Invalid.max");
  });

  test("a hopeless fight is a draw within five turns each, and one that only never goes anywhere ends too", () => {
    const hopeless = workOf(versus(troop({ armour: true }, 40), troop({ armour: true }, 40), { runs: 10 }));
    expect(hopeless.report.draws.share).toBe(1);
    expect(hopeless.turns).toBeLessThan(10 * 80 * 5);
    expect(simulate(duel, versus(troop({ aim: 0 }), troop({ aim: 0 }), { runs: 10 })).draws.share).toBe(1);
  });

  test("fighters pass over a foe that they cannot hurt, and gang up in the order listed", () => {
    const foes = [
      troop({ armour: true, aim: 0 }, 1, "Wall"),
      troop({ aim: 0 }, 2, "Near"),
      troop({ aim: 0 }, 1, "Far"),
    ];
    const { notes, winner } = replayFight(duel, versus(troop(), foes, { tactics: { targets: "focus" } }), 1);
    expect(notes.map(({ data }) => data.name)).toEqual(["Near 1", "Near 2", "Far"]);
    expect(winner).toBeNull();
  });

  test.each([
    ["last", 5],
    ["half", 3],
    ["first", 1],
  ])("morale %s gives up after %i of five", (morale, lost) => {
    const { sides } = simulate(duel, versus(troop(), troop({ aim: 0 }, 5), { against: { morale }, runs: 20 }));
    expect([sides[0].wins.share, sides[1].troops[0].falls]).toEqual([1, lost / 5]);
  });

  test.each(["spread", "focus", "random"])("choosing targets (%s) costs no more a turn with 400 a side", (targets) => {
    const tactics = { targets };
    const { questions, turns } = workOf(versus(troop({}, 400), troop({}, 400), { tactics, against: tactics, runs: 3 }));
    expect(questions).toBeLessThanOrEqual(turns);
  });

  test("the even count is the one that trying every count finds", () => {
    const scenario = (count) => versus(troop({ aim: 5 }, 4), troop({ aim: 2 }, count), { runs: 500 });
    const gaps = Array.from({ length: 14 }, (_, n) =>
      Math.abs(simulate(duel, scenario(n + 1)).sides[1].wins.share - 0.5),
    );
    expect(balance(duel, scenario(1), 1, 0).even).toBe(gaps.indexOf(Math.min(...gaps)) + 1);
    const never = balance(duel, versus(troop({ armour: true }), troop(), { runs: 1 }), 1, 0);
    expect(never).toMatchObject({ even: null, most: LIMITS.fighters });
  });

  test.each([
    ["XRPG.Simulator.tooMany", versus(troop({}, 1e9), troop())],
    ["XRPG.Simulator.tooManyKinds", versus(Array(101).fill(troop()), troop())],
    ["XRPG.Simulator.emptySide", versus([], troop())],
    ["XRPG.Invalid.min", versus(troop({}, 0), troop())],
    ["XRPG.Invalid.max", versus(troop(), troop(), { runs: 1_000_001 })],
    ["XRPG.Invalid.choice", versus(troop(), troop(), { tactics: { targets: "all" } })],
  ])("%s is refused before any turn", (key, scenario) => {
    work.turns = 0;
    expect(() => simulate(duel, scenario)).toThrow(key);
    expect(work.turns).toBe(0);
  });

  test("an actor's state takes its own changes alone, and equal states are one", () => {
    const actor = { ...troop().actor, system: { bonuses: {}, health: { value: null } } };
    const first = simulation.firstStateOf(actor, {
      derivedDataOf: ({ system }) => ({ value: system.health.value ?? 9 }),
      healthOf: (derived) => derived,
    });
    const hit = (delta: number, target = first.who.uuid) => [{ target, path: "health.value", delta }];
    expect(first.after(hit(-3)).derived.value).toBe(6);
    expect(first.after(hit(-1)).after(hit(-2))).toBe(first.after(hit(-3)));
    expect(first.after(hit(-3, "another"))).toBe(first);
  });

  test("an export's effects count in either version's form, in order, unless disabled or kept on their item", () => {
    const change = (more) => ({ key: "system.aim", ...more });
    const effects = [
      { changes: [change({ mode: 2, value: "2" })] },
      { system: { changes: [change({ type: "subtract", value: 1 }), change({ type: "multiply", value: 10 })] } },
      { disabled: true, changes: [change({ mode: 5, value: "0" })] },
      { changes: [{ key: "system.__proto__.aim", mode: 5, value: "1" }] },
    ];
    const items = [true, false].map((transfer) => ({
      effects: [{ transfer, changes: [change({ mode: 2, value: "100" })] }],
    }));
    const { actor } = actorOf(duel, { name: "A", type: "duellist", system: { aim: 3 }, effects, items });
    expect(actor.system).toEqual({ aim: 131, armour: false });
    expect(Object.prototype).not.toHaveProperty("aim");
  });
});
