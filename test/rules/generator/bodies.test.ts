import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { actorFrom } from "../../../src/rules/core/print/stored.ts";
import { motionOf } from "../../../src/rules/xrpg/body/motion.ts";
import { derivedDataOf, type ActorData } from "../../../src/rules/xrpg/index.ts";
import { made, refusalOf } from "./support.ts";

const one = (kind: string, order: object) => made("xrpg", order, { kind })[0]!.data;

test("X-UNIT, X-BODY: an animal follows its mass, speed and size", () => {
  const croc = one("animal", { animal: "reptile", kilograms: 700, metres: 5, run: 14.4, swim: 28.8 });
  // 6 and 5 + log2(10), and a reptile's hide; log2(5 / 1.7); 4 and 8 m/s.
  expect(croc.system).toMatchObject({ attributes: { pp: 9, pi: 9 }, size: 2, speeds: { run: 2, swim: 3, fly: null } });
  expect(croc).toMatchObject({ name: "Reptile", items: [{ name: "Bite" }], prototypeToken: { width: 4 } });
  const bat = one("animal", { animal: "reptile", kilograms: 0.02, fly: 29 });
  expect(bat.system).toMatchObject({ attributes: { ps: 2, pp: -6 }, size: -4, speeds: { run: null } });
  expect(one("animal", { animal: "hunter", kilograms: 45, run: 15 }).system.attributes.ps).toBe(7);
  const shark = one("animal", { animal: "fish", kilograms: 1100, swim: 40 });
  expect(shark).toMatchObject({ system: { attributes: { ps: 14 } }, items: [{ name: "Bite" }, { name: "Aquatic" }] });
  expect(refusalOf(() => one("animal", {}))).toContain("top speed");
});

test("X-DRAG, X-ACCEL: a vehicle bears its own top speed", () => {
  expect(one("vehicle", {}).system).toMatchObject({ attributes: { pp: 10, pi: 9 }, speeds: { run: 5.6 } });
  const orders = fc.record({
    vehicle: fc.constantFrom("ground", "water", "air", "space"),
    hull: fc.constantFrom("light", "armoured"),
    kilograms: fc.double({ min: 0.001, max: 1e9, noNaN: true }),
    speed: fc.double({ min: 0.01, max: 1e6, noNaN: true }),
  });
  const bears = (order: object) => {
    const { stats, speeds } = derivedDataOf(actorFrom(one("vehicle", order)) as ActorData);
    // A spacecraft can also fly, but is not built for its top speed in air.
    const built = speeds.filter((way) => way !== "fly" || !speeds.includes("space"));
    expect(built.map((way) => motionOf(stats, way))).toMatchObject([{ isScoured: false, blacksOut: false }]);
  };
  fc.assert(fc.property(orders, bears), { seed: 8 });
});
