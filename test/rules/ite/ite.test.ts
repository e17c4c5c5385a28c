import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { conform, group, inverse, applyChanges, valueAt, type Change } from "../../../src/rules/core/index.ts";
import * as ite from "../../../src/rules/ite/index.ts";

function player(name: string, given = {}) {
  const data = conform(group(ite.iteFields), { ite: given });
  return {
    uuid: name,
    name,
    img: "",
    get purse() {
      return ite.purseOf(data.ite, ite.USUAL_LIFETIME);
    },
    apply(changes: Change[]) {
      const { landed, writes } = applyChanges({ read: (path) => valueAt(data, path), limits: () => ({}) }, changes);
      for (const [path, value] of writes) {
        const parent = valueAt(data, path.replace(/\.[^.]+$/, "")) as object;
        const key = path.replace(/.*\./, "");
        if (value === undefined) Reflect.deleteProperty(parent, key);
        else Reflect.set(parent, key, value);
      }
      return landed;
    },
  };
}
const fresh = { spends: [] };
const up = { who: "actor", step: 1, harms: [] } as const;

test("I-LIFE a spent point stays spent, and none can be spent past the last", () => {
  const hero = player("Ann", { lifetime: { points: 1 } });
  hero.apply(ite.pay(fresh, hero, "happen").changes);
  hero.apply(ite.endGameChanges(hero));
  expect(hero.purse.lifetime).toEqual({ value: 0, max: 1 });
  expect(() => ite.pay(fresh, hero, "happen")).toThrow("noPoints");
});

test("I-FLOAT awards lapse, aspects refill, and ending the game can be undone", () => {
  const hero = player("Ann", { negative: 1, floating: { lucky: { aspect: true, points: 2, spent: 2 } } });
  hero.apply(ite.awardChanges("Ann", "gift", { points: 3 }));
  const before = hero.purse;
  const landed = hero.apply(ite.endGameChanges(hero));
  expect(hero.purse).toMatchObject({ floating: [{ key: "lucky", value: 2 }], negative: 1 });
  hero.apply(inverse(landed));
  expect(hero.purse).toEqual(before);
});

test("I-FLOAT Floating points go first, unless their use is limited", () => {
  const limited = { driving: { use: "Driving" } };
  expect(ite.pay(fresh, player("Ann", { floating: limited }), "notch").spend.source).toBe(ite.LIFETIME);
  expect(ite.pay(fresh, player("Ann", { floating: { ...limited, gift: {} } }), "notch").spend.source).toBe("gift");
  expect(ite.pay(fresh, player("Ann", { floating: limited }), "notch", "driving").spend.source).toBe("driving");
});

test("I-HEAL I-NEG clearing a knockout and a condition takes two points and a debt; a third is refused", () => {
  const hero = player("Ann");
  const changes = [{ target: "Ann", path: "stun", delta: 20 }];
  const first = ite.cure(fresh, hero, { use: "heal", changes });
  const second = ite.cure({ spends: [first.spend] }, hero, { use: "condition", changes });
  hero.apply([...first.changes, ...second.changes]);
  expect(first.changes).toContainEqual(changes[0]);
  expect(hero.purse).toMatchObject({ lifetime: { value: 3 }, negative: 1 });
  expect(() => ite.pay({ spends: [first.spend, second.spend] }, hero, "notch")).toThrow("twoAtMost");
  expect(() => ite.cure(fresh, hero, { use: "heal", changes: [] })).toThrow("Refusal.heal");
});

test("I-NEG a point from the ruleset's own pool counts as the first", () => {
  expect(ite.pay({ spends: [], paidElsewhere: ["Ann"] }, player("Ann"), "notch").spend.debt).toBe(true);
});

test("I-HAPPEN the truck and then the car are two events with no debt", () => {
  const johnny = player("Johnny");
  johnny.apply(ite.ruleOn(fresh, johnny, true)?.changes ?? []);
  johnny.apply(ite.ruleOn(fresh, johnny, true)?.changes ?? []);
  expect(johnny.purse).toMatchObject({ lifetime: { value: 3 }, negative: 0 });
});

test("I-COOP I-HAPPEN the desert escape costs 12 points and no debt, and the vetoed bomb is free", () => {
  const [peter, ben, ogun] = [player("Peter"), player("Ben"), player("Ogun")];
  const [dave, xiaohui, mark] = [player("Dave"), player("Xiaohui"), player("Mark")];
  const table = [peter, ben, ogun, dave, xiaohui, mark];

  expect(ite.ruleOn(fresh, mark, false)).toBeNull();
  ben.apply(ite.awardChanges("Ben", "gift", {}));
  for (const payers of [[peter, ben, dave, ogun], [xiaohui, peter, ben], [ogun], [peter, ben], [mark, peter]]) {
    const spends: ite.Spend[] = [];
    for (const payer of payers) {
      const { spend, changes } = ite.pay({ spends }, payer, "happen");
      spends.push(spend);
      payer.apply(changes);
    }
  }
  expect(table.map(({ purse }) => 5 - purse.lifetime.value)).toEqual([4, 2, 2, 1, 1, 1]);
  expect(ben.purse.floating).toMatchObject([{ spent: 1 }]);
  expect(table.map(({ purse }) => purse.negative)).toEqual([0, 0, 0, 0, 0, 0]);
});

test("I-NOTCH I-COOP two players raise a roll two steps; nobody may work against another hero", () => {
  const first = ite.notch(fresh, player("Mark"), up).spend;
  const second = ite.notch({ spends: [first] }, player("Peter"), up).spend;
  const down = ite.notch(fresh, player("Ben"), { who: "target0", step: -1, harms: [] }).spend;
  expect(second.debt).toBe(false);
  expect(ite.shiftsOf([first, second, down])).toEqual({ actor: 2, target0: -1 });
  expect(() => ite.notch(fresh, player("Mark"), { ...up, step: -1, harms: ["Peter"] })).toThrow("againstHero");
});

test("I-DIRECTOR a mishap uses up a Negative point and cannot be altered", () => {
  const hero = player("Ann", { negative: 1 });
  hero.apply(ite.mishapChanges(hero));
  expect(() => ite.mishapChanges(hero)).toThrow("inBalance");
  expect(() => ite.notch({ spends: [], mishap: true }, hero, up)).toThrow("mishap");
});

test("I-EARLY a forced reroll drops only that roller's dice", () => {
  const record = ["target1.first", "target10.first"].map((id) => ({ id, faces: 20, results: [20], grains: [] }));
  expect(ite.withoutThrowsOf(record, "target1")).toEqual([record[1]]);
});

test("I-NEG undoing a payment restores the purse", () => {
  fc.assert(
    fc.property(fc.nat(3), fc.boolean(), (points, second) => {
      const hero = player("Ann", { floating: { gift: { points } } });
      const before = hero.purse;
      const landed = hero.apply(ite.pay({ spends: [], paidElsewhere: second ? ["Ann"] : [] }, hero, "notch").changes);
      expect(hero.purse).not.toEqual(before);
      hero.apply(inverse(landed));
      expect(hero.purse).toEqual(before);
    }),
    { seed: 1 },
  );
});

test("I-COOP each hero's purse is billed for their own spends alone", () => {
  const heroes = ["Ann", "Bo"].map((name) => player(name, { lifetime: { points: 1 } }));
  const [ann, bo] = heroes.map((hero) => ite.pay(fresh, hero, "notch").spend);
  const bill = (...spends) => ite.bill({ spends }, (uuid) => heroes.find((hero) => hero.uuid === uuid));
  expect(bill(ann, bo).map(({ target }) => target)).toEqual(["Ann", "Bo"]);
  expect(() => bill(ann, ann)).toThrow("noPoints");
});
