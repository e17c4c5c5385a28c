import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { core, xrpg } from "../../../src/rules/index.ts";
import { blowOf, everyOutcome, prepared, item } from "./actors.ts";

const answers = JSON.parse(readFileSync("test/fixtures/odds.json", "utf8"));
const cases = (query: string) =>
  answers
    .filter(({ args }) => args.startsWith(`xrpg ${query} `))
    .map(({ args, expect: answer }) => [args, args.match(/\d+/g).map(Number), answer]);

const gcd = (a: number, b: number) => (b ? gcd(b, a % b) : a);

function chance(ways, counts: (outcome) => boolean) {
  const whole = ways.reduce((multiple, { outOf }) => (multiple * outOf) / gcd(multiple, outOf), 1);
  const part = ways.reduce((sum, { outcome, outOf }) => sum + (counts(outcome) ? whole / outOf : 0), 0);
  return `${part / gcd(part, whole)}/${whole / gcd(part, whole)}`;
}

function featWays(own: number, rival?: number, difficulty?: number) {
  const side = (base: number) => ({ attribute: "pp", rating: core.modified(base) });
  const facts = { actor: side(own), rival: rival && side(rival) };
  return everyOutcome((dice) => xrpg.feat.resolve(facts, core.conform(xrpg.featChoices, { difficulty }), dice).verdict);
}

test.each(cases("feat"))(
  "X-FEAT every fall of the dice gives icepool's answer to %s",
  (_, [own, difficulty], answer) => {
    expect({ success: chance(featWays(own, undefined, difficulty), ({ success }) => success) }).toEqual(answer);
  },
);

test.each(cases("contest"))(
  "X-OPPOSE every fall of the dice gives icepool's answer to %s",
  (_, [own, rival], answer) => {
    const ways = featWays(own, rival);
    const [win, tie, lose] = [1, 0, -1].map((sign) => chance(ways, ({ effect }) => Math.sign(effect) === sign));
    expect({ win, tie, lose }).toEqual(answer);
  },
);

test.each(cases("exchange"))("X-CHAIN every fall of the dice gives icepool's answer to %s", (_, numbers, answer) => {
  const [pd, ps, pp, ...other] = numbers;
  const defender = prepared({ attributes: { pd: other[0], ps: other[1], pi: other[2] } });
  const ways = everyOutcome(blowOf(prepared({ attributes: { pd, ps, pp } }), item("xrpgWeapon", "Fist"), defender));
  const amounts = ways.map(({ outcome }) => outcome.damage);
  const damage = Object.fromEntries([...new Set(amounts)].map((n) => [n, chance(ways, (blow) => blow.damage === n)]));
  expect({ hit: chance(ways, ({ hit }) => hit), damage }).toEqual(answer);
});
