import { describe, expect, test } from "@jest/globals";
import { total } from "../../../src/rules/core/index.ts";
import * as xrpg from "../../../src/rules/xrpg/index.ts";
import { ABILITIES, ability, prepared, fitted, foe, MODIFIERS, PROFICIENCIES, WEAPONS } from "./support.ts";
import { stat, strike, use } from "./support.ts";

const BOOK = {
  speed: "dig fly glide run space swim",
  sense: "hearing pressure electrosense smell-taste vision touch",
  knowledge: "languages education area",
  skill: `acrobatics climbing escape forgery locks pickpocket sleight stealth acting art music computers programming
    cracking cryptography animals biology medicine appraisal trade cartography detective navigation tactics tracking
    traps survival astronomy chemistry electronics mechanics optics thermodynamics law streetwise`,
  power: `doorway open seal heal resurrect spirit-armour psychic-field psychic-weapon constructs kinesis alter-memory
    probe nullify absorb reversal psychic-attack resist mystic-shield control enchant paralyse sense-block swap-trait
    voodoo spirit-travel channel clairvoyance cognition detect ghost-speech exorcise intuition bond mind-link possess
    projection hypnosis sensitive soul-steal machine-speech telepathy body-swap mind-over-body iron-mind trance animate
    plane-travel pocket transform reflect sanctuary flat-form summon teleport weather drain magic miracles true-word
    ward sacrifice tongues`,
  vantage: `popularity lifespan limbs resources connections privilege drone lost-rights duty amnesia looks distinctive`,
  special: `densify intangible odd-diet cold-blood metabolism iron-gut self-sustaining adhesion slippery fusion split
    dumb-luck fortune luck energy-absorption expulsion emission harmful-aura slow-healing degeneration regeneration
    growth shrinking soul-time-travel time-sense time-anchor inner-clock time-flux forward-travel branch-travel
    true-time-travel singular immunity vulnerability camouflage cat-fall stable revival sleepless no-image force-field
    no-vitals unhindered immovable painless potential reserve instability special-death detachable stretching phobia
    aquatic`,
  ability: `positive-combination negative-combination non-lethal transference lingering exertion preparation faith
    trigger magnitude overload range similarity instant-acceleration inept adept supernatural speciality secret helper`,
};

test("all 197 entries of the book are there, each in its category", () => {
  const have = [
    ...ABILITIES.map(({ system }) => `${system.category} ${system.key}`),
    ...MODIFIERS.map(({ system }) => `${system.kind} ${system.key}`),
  ];
  const wanted = Object.entries(BOOK).flatMap(([kind, keys]) => keys.split(/\s+/).map((key) => `${kind} ${key}`));
  expect(new Set(wanted).size).toBe(197);
  expect(wanted.filter((entry) => !have.includes(entry))).toEqual([]);
});

test("no two entries of a pack share an icon", () => {
  for (const pack of [ABILITIES, MODIFIERS, PROFICIENCIES]) {
    expect(new Set(pack.map(({ img }) => img)).size).toBe(pack.length);
  }
});

test("X-SKILL: every skill and power rolls, acts, switches or works by itself, at a rank that can be bought", () => {
  for (const item of ABILITIES) {
    const { category, switchable, grants, resists, rank, ranks } = item.system;
    expect([item.name, rank >= ranks.min && rank <= ranks.max]).toEqual([item.name, true]);
    expect(xrpg.sharesProblem(item, prepared([item]).derived.stats)).toBeNull();
    if (category !== "skill" && category !== "power") continue;
    const works = xrpg.actionOf(item.system) !== null || switchable || grants.length + resists.length > 0;
    expect([item.name, works]).toEqual([item.name, true]);
  }
});

test("X-PROF: the starter tree nests tier by tier, and covers every weapon", () => {
  for (const { system } of PROFICIENCIES) {
    const parent = PROFICIENCIES.find((other) => other.system.key === system.narrows);
    expect(xrpg.TIERS.indexOf(system.tier)).toBe(parent ? xrpg.TIERS.indexOf(parent.system.tier) + 1 : 0);
  }
  const covered = (one: xrpg.Weapon) => xrpg.proficienciesFor({ items: PROFICIENCIES }, xrpg.weaponSubjects(one));
  expect(WEAPONS.filter(({ system }) => covered(system).length < 2)).toEqual([]);
});

/** An ability at a rank, switched on, and a stat of an average human who has it. */
// prettier-ignore
const GRANTED: [string, number, xrpg.Stat, number][] = [
  ["dig", 4, "dig", 4], ["fly", 3, "fly", 3], ["glide", 2, "glide", 2], ["run", 2, "run", 4], ["space", 9, "space", 9],
  ["swim", 2, "swim", 2], ["vision", 7, "vision", 7], ["spirit-armour", 1, "armour", 2],
  ["psychic-field", 1, "forceField", 3], ["mystic-shield", 1, "mysticShield", 6], ["iron-mind", 1, "ironMind", 1],
  ["popularity", -2, "fame", -2], ["lifespan", 2, "lifespan", 2], ["limbs", 2, "limbs", 2],
  ["resources", 5, "income", 5], ["looks", 3, "looks", 3], ["densify", 2, "pi", 7], ["intangible", 2, "pp", 4],
  ["metabolism", 2, "metabolism", 2], ["adhesion", 2, "traction", 2], ["slippery", 2, "slippery", 2],
  ["split", 4, "sp", 4], ["dumb-luck", -1, "dumbLuck", -1], ["fortune", 2, "fortune", 2], ["luck", 3, "luck", 3],
  ["slow-healing", 2, "slowHealing", 2], ["degeneration", 2, "degeneration", 2],
  ["regeneration", 2, "piRegeneration", 2], ["growth", 2, "size", 2], ["shrinking", 2, "run", 0],
  ["cat-fall", 2, "catFall", 2], ["stable", 1, "noDecline", 1], ["sleepless", 1, "sleepless", 1],
  ["force-field", 3, "forceField", 3], ["no-vitals", 1, "noVitals", 1], ["unhindered", 1, "piUnhindered", 1],
  ["immovable", 2, "immovable", 2], ["painless", 1, "painless", 1], ["potential", 1, "physicalPotential", 1],
  ["reserve", 10, "reserve", 10], ["stretching", 2, "stretching", 2], ["aquatic", 1, "aquatic", 1],
];

const hurt = (value: number) => ({ health: { pi: { value } } });
const cost = (key: string, ...keys: string[]) =>
  xrpg.abilityCost(fitted(ability(key), ...keys).system, xrpg.DEFAULT_PRICES).total;
const skill = (...keys: string[]) => total(xrpg.featRating(prepared(), fitted(ability("locks"), ...keys)));
const blast = (...keys: string[]) => strike(fitted(ability("expulsion"), ...keys));
const resistance = (key: string, track: xrpg.Track, harm: string) =>
  total(xrpg.defenderOf(foe({}, ability(key, { rank: 2 })), track, [harm]).resistance);
const first = ({ changes }: { changes: unknown[] }) => changes[0];
const delta = (target: string, track: string, amount: number) => ({
  target,
  path: `health.${track}.value`,
  delta: amount,
});
const condition = (add: object) => expect.objectContaining({ add: expect.objectContaining(add) });

/** The other entries that change a number: how to see it, and what it must be. */
const OBSERVED: [string, () => unknown, unknown][] = [
  ["non-lethal", () => blast("non-lethal").changes, [condition({ kind: "stunned" })]],
  ["transference", () => blast("transference").changes.at(-1), delta("user", "pi", 3)],
  ["lingering", () => blast("lingering").changes.at(-1), condition({ kind: "lingering", rank: 2, track: "pi" })],
  ["preparation", () => xrpg.momentOf(fitted(ability("heal"), "preparation", "preparation").system), 9],
  ["faith", () => xrpg.needsFaith(fitted(ability("heal"), "faith").system), true],
  ["trigger", () => cost("heal", "trigger", "trigger", "trigger", "trigger"), 32.805],
  ["magnitude", () => strike(fitted(ability("kinesis"), "magnitude")).damage, 4],
  ["overload", () => strike(fitted(ability("expulsion", { push: 2 }), "overload")).damage, 5],
  ["similarity", () => cost("heal", "similarity", "similarity", "similarity"), 6.25],
  [
    "instant-acceleration",
    () => stat(prepared([fitted(ability("run"), "instant-acceleration")]), "instantAcceleration"),
    1,
  ],
  ["inept", () => skill("inept"), 5],
  ["adept", () => skill("adept", "adept"), 8],
  ["speciality", () => cost("medicine", "speciality"), 6],
  ["helper", () => cost("heal", "helper", "helper", "helper", "helper"), 20.48],
  [
    "climbing",
    () => xrpg.featRating(prepared(), ability("climbing")).modifiers,
    [expect.objectContaining({ value: 3 })],
  ],
  ["heal", () => first(use(ability("heal"), { targets: [foe(hurt(3))] })), delta("foe", "pi", 2)],
  ["resurrect", () => first(use(ability("resurrect"), { targets: [foe(hurt(-5))] })), delta("foe", "pi", 5)],
  ["psychic-weapon", () => total(strike(ability("psychic-weapon")).facts.attacker.power), 7],
  ["kinesis", () => first(strike(ability("kinesis"))), delta("foe", "pi", -3)],
  [
    "absorb",
    () => first(use(ability("absorb"), { choices: { amount: 4 }, blow: { damage: 0 } })),
    delta("user", "me", 4),
  ],
  ["psychic-attack", () => first(strike(ability("psychic-attack"))), delta("foe", "mi", -3)],
  ["resist", () => resistance("resist", "mi", "probe"), 12],
  ["enchant", () => first(use(ability("enchant"), { choices: { lower: true } })), condition({ rank: -6 })],
  ["voodoo", () => first(strike(ability("voodoo"), foe({ attributes: { si: 2 } }))), delta("foe", "pi", -5)],
  ["mind-over-body", () => first(use(ability("mind-over-body"), { blow: { damage: 6 } })), delta("user", "pi", 5)],
  ["drain", () => strike(ability("drain")).changes.at(-1), delta("user", "se", 3)],
  ["sacrifice", () => first(use(ability("sacrifice"), { choices: { offer: 4 } })), condition({ rank: 4, endsAt: 116 })],
  ["expulsion", () => first(blast()), delta("foe", "pi", -3)],
  ["emission", () => strike(ability("light-flash")).changes, [condition({ kind: "blinded", endsAt: 108 })]],
  ["harmful-aura", () => first(use(ability("harmful-aura"), { targets: [foe()] })), delta("foe", "pi", -1)],
  ["time-flux", () => use(ability("time-flux", { rank: 5 }), { choices: { radius: 4 } }).amount, 3],
  ["immunity", () => resistance("immunity", "pi", "fire"), 7],
  ["vulnerability", () => resistance("vulnerability", "pi", "cold"), 3],
];

describe("each entry with a number changes it", () => {
  test("there are 75", () => {
    expect(new Set([...GRANTED, ...OBSERVED].map(([key]) => key)).size).toBe(75);
  });

  test.each(GRANTED)("%s at rank %i: %s is %i", (key, rank, name, value) => {
    expect(stat(prepared(), name)).not.toBe(value);
    expect(stat(prepared([ability(key, { rank, on: true })]), name)).toBe(value);
  });

  test.each(OBSERVED)("%s", (_, observe, expected) => {
    expect(observe()).toEqual(expected);
  });
});
