import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { Draft, undo, type History, type State } from "../../../src/rules/core/history/index.ts";
import { core } from "../../../src/rules/index.ts";
import { blank, follow, PEOPLE, play, PUPILS, subject, TARGETS, worldOn, type Deed } from "./history-world.ts";

/** The law's other side: plain objects, with each deed's changes made one after another from the start. */
function playedFromStart(deeds: Deed[]) {
  const states = Object.fromEntries(TARGETS.map((target) => [target, blank(target)]));
  const access = {
    state: (target) => states[target],
    applyChanges(changes) {
      for (const [target, own] of core.byTarget(changes)) {
        const next = structuredClone(states[target]);
        for (const [path, value] of core.applyChanges(subject(states[target], target), own).writes) {
          const keys = path.split(".");
          const holder = keys.slice(0, -1).reduce((within, key) => within[key], next);
          if (value === undefined) Reflect.deleteProperty(holder, keys.at(-1));
          else holder[keys.at(-1)] = value;
        }
        states[target] = next;
      }
    },
  };
  for (const deed of deeds) {
    play(deed, access);
    follow(deed, access);
  }
  return states;
}

class Table {
  stored: Record<string, State> = playedFromStart([]);
  history: History<Deed> = { start: {}, steps: [], lastId: 0 };
  world = worldOn(this.stored);
  #cards = 0;

  get deeds() {
    return this.history.steps.flatMap(({ action }) => action ?? []);
  }

  /** All goes through JSON, as it does when it is stored. */
  save(draft: Draft<Deed>) {
    const { history, changed } = draft.finish();
    this.history = JSON.parse(JSON.stringify(history));
    for (const [target, { to }] of changed) this.stored[target] = JSON.parse(JSON.stringify(to));
  }

  do(kind: Deed["kind"], who: string, amount: number, card = `c${++this.#cards}`) {
    const draft = new Draft(this.world, this.history);
    const { id } = draft.take({ kind, who, amount, card });
    this.save(draft);
    return id;
  }

  /** Returns what depended on it, as `kind` or, if that went too, `-kind`. */
  undo(id: number, undoesDependants = false) {
    const { draft, dependants } = undo(this.world, this.history, [id], undoesDependants);
    this.save(draft);
    return dependants.map(({ step, isUndone }) => (isUndone ? "-" : "") + step.action.kind);
  }

  edit(target: string, change: (state) => void) {
    change((this.stored[target] = structuredClone(this.stored[target])));
  }
}

const amount = fc.integer({ min: 1, max: 9 });
const doing = (kinds, people) =>
  fc.record({ kind: fc.constantFrom(...kinds), who: fc.constantFrom(...people), amount });
const command = fc.oneof(
  { weight: 4, arbitrary: doing(["blow", "cut", "heal", "rest", "fall", "wait"], PEOPLE) },
  { weight: 3, arbitrary: doing(["blow", "heal", "award", "award", "purchase"], PUPILS) },
  {
    weight: 3,
    arbitrary: fc.record({ kind: fc.constantFrom("undo", "undoAll", "amend", "again"), which: fc.nat(), amount }),
  },
);

test("the law: after any mix of deeds, amendments, undos and re-applies, the world is what the standing steps give", () => {
  const met = { reworked: 0, fell: 0, refused: 0 };
  const check = (commands) => {
    const table = new Table();
    const undone: Deed[] = [];
    for (const { kind, who, amount, which } of commands) {
      const steps = table.history.steps.filter(({ action }) => action);
      const [step, again] = [steps[which % steps.length], undone[which % undone.length]];
      const before = structuredClone([table.stored, table.history]);
      try {
        if (who) table.do(kind, who, amount);
        else if (kind === "again") {
          if (again && !table.deeds.some(({ card }) => card === again.card))
            table.do(again.kind, again.who, again.amount, again.card);
        } else if (step && kind === "amend") {
          table.save(new Draft(table.world, table.history, new Map([[step.id, { ...step.action, amount }]])));
        } else if (step) {
          const dependants = table.undo(step.id, kind === "undoAll");
          const gone = steps.filter(({ id }) => !table.history.steps.some((one) => one.id === id));
          expect(gone).toHaveLength(1 + dependants.filter((name) => name.startsWith("-")).length);
          undone.push(step.action);
          for (const name of dependants) met[name.startsWith("-") ? "fell" : "reworked"]++;
        }
      } catch (error) {
        if (!(error instanceof core.Refusal)) throw error;
        met.refused++;
        expect([table.stored, table.history]).toEqual(before);
      }
      expect(table.stored).toEqual(playedFromStart(table.deeds));
    }
    while (table.deeds.length) table.undo(table.history.steps.find(({ action }) => action).id);
    expect(table.stored).toEqual(playedFromStart([]));
  };
  fc.assert(fc.property(fc.array(command, { minLength: 8, maxLength: 20 }), check), { seed: 14, numRuns: 60 });
  expect(Math.min(...Object.values(met))).toBeGreaterThan(3);
});

test("a step on which nothing later depends names nothing, though time has run its stun down", () => {
  const table = new Table();
  const blow = table.do("blow", "ada", 2);
  table.do("blow", "bo", 2);
  table.do("wait", "ada", 1);
  expect(table.undo(blow)).toEqual([]);
});

test("undoing a wound names the rest that healed it, and undoing both leaves no wound", () => {
  const table = new Table();
  const [wound, rest] = [table.do("blow", "ada", 3), table.do("rest", "ada", 7)];
  expect(table.undo(wound)).toEqual(["rest"]);
  expect(table.undo(rest)).toEqual([]);
  expect(table.stored.ada.health.pi.value).toBeNull();
});

test("a purchase that can no longer be paid for falls with the award", () => {
  const table = new Table();
  const award = table.do("award", "cy", 9);
  table.do("purchase", "cy", 1);
  expect(table.undo(award)).toEqual(["-purchase"]);
  expect(table.stored.cy).toEqual(blank("cy"));
});

test("edits by hand are left alone: a typed wound stays, and so does a removed condition", () => {
  const table = new Table();
  const [first, second] = [table.do("blow", "ada", 2), table.do("blow", "ada", 1)];
  table.edit("ada", ({ health, conditions }) => {
    health.pi.value -= 1;
    delete conditions["c2-stun"];
  });
  table.undo(first);
  expect([table.stored.ada.health.pi.value, table.stored.ada.conditions]).toEqual([4, {}]);
  table.undo(second);
  expect(table.stored.ada.health.pi.value).toBe(5);
});

test("edits by hand are left alone: bleeding that is added after a wait does not bleed in it", () => {
  const table = new Table();
  const blow = table.do("blow", "ada", 2);
  table.do("wait", "ada", 9);
  const { conditions } = playedFromStart([{ kind: "cut", who: "ada", amount: 1, card: "c9" }]).ada;
  table.edit("ada", (ada) => (ada.conditions.cut = conditions["c9-cut"]));
  table.undo(blow);
  expect(table.stored.ada).toEqual({ ...blank("ada"), conditions: { cut: conditions["c9-cut"] } });
});

test("one who is healed to full by hand stays full when the wound is undone", () => {
  const table = new Table();
  const [blow, other] = [table.do("blow", "ada", 3), table.do("blow", "bo", 1)];
  table.edit("ada", ({ health }) => (health.pi.value = null));
  table.undo(other);
  table.undo(blow);
  expect(table.stored.ada.health.pi.value).toBeNull();
});
