import { expect, test } from "@jest/globals";
import { core, xrpg } from "../../../src/rules/index.ts";
import { prepared, item } from "./actors.ts";

const hurt = (value: number, track = "pi") =>
  prepared({ attributes: { pi: 6 }, health: { [track]: { value } } }).derived;
const caused = (health: number, damage: number) =>
  xrpg
    .woundChanges({ target: "t", track: "pi", damage, cause: "c" }, xrpg.trackStatus(health, 6))
    .map((change) => change.delta ?? change.add.kind);

test("X-HEALTH E10 the penalty grows by one for each third of the track", () => {
  const penalties = [6, 5, 4, 3, 2, 1, 0, -1, -2, -3, -4, -5, -6, -20].map((health) => xrpg.woundPenalty(health, 6));
  expect(penalties).toEqual([0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5]);
});

test.each([
  [4, [], true],
  [1, ["wounded"], true],
  [0, ["wounded", "unconscious"], false],
  [-5, ["wounded", "unconscious", "dying"], false],
  [-6, ["dead"], false],
])("X-HEALTH E9 health %i of 6 is %j", (health, statuses, acts) => {
  expect([[...hurt(health).statuses], xrpg.canAct(hurt(health))]).toEqual([statuses, acts]);
});

test("X-HEALTH R17 the worse track hinders the dexterity, skill and power of its own class", () => {
  const { stats } = prepared({ health: { mi: { value: 3 }, me: { value: 1 } } }).derived;
  expect(xrpg.ATTRIBUTES.map((key) => core.total(stats[key]))).toEqual([6, 6, 6, 5, 6, 4, 4, 4, 6, 6, 6, 6, 6, 6, 6]);
});

test("X-HEALTH P3 a track has room for one point, however low its attribute", () => {
  expect(xrpg.trackStatus(null, -4)).toEqual({ value: 1, max: 1, penalty: 0, state: "full" });
  expect(xrpg.trackStatus(-1, 0).state).toBe("dead");
});

test("X-HEALTH a track follows its attribute, and stored health never exceeds it", () => {
  const race = item("xrpgRace", "Dwarven", { grants: [{ stat: "pi", value: 1 }] });
  expect(prepared({}, [race]).derived.tracks.pi).toMatchObject({ value: 6, max: 6 });
  expect(prepared({ health: { pi: { value: 6 } } }).derived.tracks.pi).toMatchObject({ value: 5, max: 5 });
});

test("X-STUN a wound stuns only when the penalty worsens", () => {
  expect([caused(6, 0), caused(6, 2), caused(6, 3), caused(3, 1)]).toEqual([[], [-2], [-3, "stunned"], [-1]]);
});

test("X-INJURY one blow as large as the whole track leaves a lasting injury", () => {
  expect(caused(6, 6)).toContain("injury");
  expect(caused(2, 5)).not.toContain("injury");
});

test("X-STUN X-SHOCK a blow that both wounds and shocks stuns once", () => {
  const before = xrpg.trackStatus(6, 6, { nerve: 4 });
  const changes = xrpg.woundChanges({ target: "t", track: "pi", damage: 7, cause: "c" }, before);
  expect(changes.flatMap(({ add }) => add?.kind ?? [])).toEqual(["stunned", "injury", "shaken"]);
});
