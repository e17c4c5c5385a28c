import { removeCondition } from "../../../src/rules/core/index.ts";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { core, xrpg } from "../../../src/rules/index.ts";
import { attackOdds } from "../../../src/rules/xrpg/combat/odds.ts";
import { courseAfter } from "../../../src/rules/xrpg/harm/elapse.ts";
import { prepared, item } from "./actors.ts";
import { bout, fist, foe, gifted, level, marked, sword, trained, weapon } from "./combat-support.ts";

const novice = prepared();
const expert = prepared({}, [trained()]);
const fencer = (system = {}) => foe(system, [trained(), sword]);
const pinned = { conditions: { mark: { kind: "held", holder: "someone" } } };
const answers = ({ facts, choices }) => xrpg.defencesOf(facts, choices, facts.targets[0]);
const answering = (defence: string, more = {}) => ({ defences: { target0: defence }, ...more });

test.each([
  [{ manoeuvre: "plain" }, [6, 8, 6]],
  [{ manoeuvre: "overpower" }, [6, 6, 7]],
  [{ manoeuvre: "overpower", degree: 1 }, [6, 7, 6]],
  [{ manoeuvre: "overpower", degree: 9 }, [6, 6, 7]],
  [{ manoeuvre: "flail" }, [6, 9, 4]],
  [{ manoeuvre: "jab" }, [5, 8, 6]],
  [{ manoeuvre: "direct" }, [6, 8, 5]],
  [{ manoeuvre: "rush" }, [6, 6, 8]],
  [{ manoeuvre: "rush", closing: 8 }, [6, 5, 9]],
  [{ manoeuvre: "ram", closing: 8 }, [6, 8, 9]],
  [{ lateral: 4 }, [6, 6, 6]],
  [{ holdBack: 2 }, [6, 8, 4]],
  [{ otherActions: 2 }, [6, 6, 6]],
  [{ offHand: true }, [6, 7, 6]],
  [{ footing: "weightless" }, [6, 6, 4]],
  [{ footing: "submerged" }, [4, 8, 4]],
  [{ footing: "swimming" }, [4, 6, 2]],
])("X-OVER X-JAB X-RUSH X-CHAIN X-LEVER X-LIMB with proficiency 2, %j rolls %j", (choices, numbers) => {
  expect(bout(expert, fist, foe(), choices).numbers).toEqual(numbers);
});

test("X-OVER X-PROF the untrained cannot overpower", () => {
  expect(bout(novice, fist, foe(), { manoeuvre: "overpower" }).numbers).toEqual([6, 6, 6]);
});

test("X-LEVER X-EXEMPT water hinders the defender too, but not the aquatic", () => {
  const swim = bout(prepared({}, [gifted("aquatic")]), fist, foe(), { footing: "swimming" });
  expect([swim.numbers, swim.defender.dexterity, swim.defender.skill]).toEqual([[6, 6, 6], 4, 4]);
});

test("X-DEFEND X-JAB only the proficient parry or block a blow, and anyone blocks a mind", () => {
  expect(answers(bout(expert, fist, foe()))).toEqual(["dodge", "counter", "none"]);
  expect(answers(bout(expert, fist, fencer()))).toEqual(["dodge", "parry", "block", "counter", "none"]);
  expect(answers(bout(expert, fist, fencer(), { manoeuvre: "jab" }))).toEqual(["dodge", "parry", "block", "none"]);
  expect(answers(bout(expert, fist, fencer(), { manoeuvre: "direct" }))).toEqual(["dodge", "counter", "none"]);
  const shielded = foe({}, [trained(), weapon("Shield", { tags: ["shield"], parry: 2 })]);
  expect(answers(bout(expert, fist, shielded, { manoeuvre: "direct" }))).toContain("parry");
  expect(answers(bout(novice, weapon("Mind", { track: "mi" }), foe()))).toEqual(["dodge", "block", "none"]);
});

test("X-DEFEND R11 a parry adds proficiency and the weapon, and is the standing choice if it helps", () => {
  const skills = [fencer(), fencer({ defence: "dodge" }), foe({ defence: "parry" })].map(
    (target) => bout(novice, fist, target).defender.skill,
  );
  expect(skills).toEqual([9, 6, 6]);
});

test("X-DEFEND R11 a block is power against power, and losing it is a hit at margin 0", () => {
  const blow = bout(prepared({ attributes: { pp: 8 } }), fist, fencer(), answering("block"));
  expect(blow.roll({ ...level, strike: 8, "0.strike": 3, damage: 8 })).toMatchObject({ margin: 0, damage: 3 });
  expect(blow.roll({ ...level, strike: 4, "0.strike": 5 }).hit).toBe(false);
});

test("X-DEFEND X-CHAIN while anyone is still to answer, nothing is rolled past initiative", () => {
  const { blows } = bout(novice, fist, [foe(), foe({ defence: "ask" }, [], "other")]).roll({
    ...level,
    "1.initiative": 6,
  });
  expect(blows.map(({ stopped, initiative }) => [stopped, initiative.lead])).toEqual([
    ["waiting", 0],
    ["waiting", -2],
  ]);
  expect(xrpg.isWaiting(blows)).toBe(true);
});

const traded = (attacker, target, more = {}) =>
  bout(attacker, fist, target, answering("counter", more), (facts) => xrpg.withCounter(facts, target, attacker, fist));

test("X-DEFEND a counter trades undefended blows, with the defender's best weapon", () => {
  const { damage, counter, effects } = traded(novice, foe({}, [sword])).roll({
    ...level,
    strike: 4,
    damage: 6,
    "0.strike": 4,
    "0.damage": 7,
  });
  expect([damage, counter.damage]).toEqual([2, 3]);
  expect(effects.filter((change) => "delta" in change)).toEqual([
    { target: "foe", path: "health.pi.value", delta: -2 },
    { target: "someone", path: "health.pi.value", delta: -3 },
  ]);
});

test("X-CHAIN the faster blow can fell the slower, and a slower attacker may abort to a dodge", () => {
  const slower = { initiative: 3, "0.initiative": 5 };
  const felled = traded(novice, foe({}, [sword])).roll({ ...slower, "0.strike": 7, "0.damage": 9 });
  expect([felled.stopped, felled.damage, felled.counter.damage]).toEqual(["felled", 0, 6]);
  const aborted = traded(novice, foe(), { abort: true }).roll({ ...slower, "0.strike": 3, strike: 4 });
  expect([aborted.stopped, aborted.counter.hit]).toEqual(["aborted", false]);
  const faster = traded(novice, foe({ health: { pi: { value: 1 } } }));
  expect(faster.roll({ initiative: 6, "0.initiative": 3, strike: 6, damage: 6 }).counter.stopped).toBe("felled");
});

test("X-EXEMPT a counter does not stop one who fights on below 0", () => {
  const unhindered = prepared({}, [gifted("piUnhindered")]);
  const rolls = { initiative: 3, "0.initiative": 5, "0.strike": 7, "0.damage": 9, strike: 2 };
  const { stopped, counter } = traded(unhindered, foe({}, [sword])).roll(rolls);
  expect([stopped, counter.damage]).toEqual([undefined, 6]);
});

test("X-GRAPPLE X-RESIST a hold is a contest of power, helped by limbs and foiled by slime", () => {
  const grab = bout(prepared({}, [gifted("limbs", 2)]), fist, foe({}, [gifted("slippery")]), { manoeuvre: "hold" });
  expect([grab.attacker.skill, grab.defender.skill]).toEqual([8, 7]);
  expect(grab.roll({ ...level, strike: 6, "0.strike": 5 }).effects).toMatchObject([
    { target: "foe", add: { kind: "held" } },
  ]);
  expect(grab.roll({ ...level, strike: 4, "0.strike": 5 }).effects).toEqual([]);
});

test("X-GRAPPLE X-LEVER the held lose 1 and the mounted 2, still resist a mount, and can break free", () => {
  const numbers = ["held", "mounted"].map((kind) => bout(prepared(marked(kind)), fist, foe()).numbers);
  expect(numbers).toEqual([
    [6, 5, 5],
    [6, 4, 4],
  ]);
  const mount = bout(novice, fist, foe(pinned), { manoeuvre: "mount" });
  expect([mount.guard, mount.defender.skill]).toEqual(["forceful", 5]);
  const escape = bout(prepared(marked("held")), fist, foe(), { manoeuvre: "escape" });
  expect(escape.roll({ ...level, strike: 5, "0.strike": 3 }).effects).toEqual([removeCondition("someone", "mark")]);
});

test("X-FEINT a feint's margin, or a guard cancel's damage, comes off the next strike roll only", () => {
  const feint = bout(expert, fist, foe(), { manoeuvre: "feint" }).roll({ ...level, strike: 7, "0.strike": 4 });
  expect(feint.effects).toMatchObject([{ target: "foe", add: { kind: "feinted", rank: 3 } }]);
  const cancel = bout(expert, fist, foe(), { manoeuvre: "cancel" }).roll({
    ...level,
    strike: 5,
    "0.strike": 4,
    damage: 6,
  });
  expect(cancel.effects).toMatchObject([{ add: { kind: "feinted", rank: 2 } }]);
  expect(bout(expert, fist, foe(), { manoeuvre: "feint", unaware: true }).roll({ strike: 8 }).effects).toEqual([]);
  const next = bout(novice, fist, foe(marked("feinted", 3)));
  expect(next.defender.skill).toBe(3);
  expect(next.roll({ ...level, strike: 3, "0.strike": 3, damage: 3 }).costs).toEqual([removeCondition("foe", "mark")]);
});

test("X-SIZE a called shot is harder, hurts more, and on a near miss hits the body", () => {
  const shot = bout(novice, fist, foe({ attributes: { ps: 4 } }), { part: "head" });
  const at = (strike: number, defence: number) => shot.roll({ ...level, strike, "0.strike": defence, damage: 6 });
  expect(shot.attacker.skill).toBe(5);
  expect(at(4, 4)).toMatchObject({ part: "head", damage: 3 });
  const atHeart = bout(novice, fist, foe({ attributes: { ps: 4 } }), { part: "heart" });
  expect(atHeart.roll({ ...level, strike: 3, "0.strike": 4, damage: 6 })).toMatchObject({ part: "body", damage: 1 });
  expect(bout(novice, fist, foe(), { part: "head" }).roll({ ...level, strike: 3, "0.strike": 5 }).hit).toBe(false);
});

test("X-ARMOUR P5 a vest counts against any blow but one called at a bare part", () => {
  const armour = (coverage, protection) =>
    item("xrpgArmour", coverage, { coverage, protection, penetrationProtection: 1 });
  const target = foe({}, [armour("vest", 3), armour("helm", 1)]);
  const met = ["heart", "head", "leftLeg"].map((part) => bout(novice, sword, target, { part }).called.resistance);
  expect([bout(novice, sword, target).resistance, ...met]).toEqual([9, 9, 7, 5]);
});

test("X-LIMB a limb has its own track, can be destroyed but never kills, and hinders what it does", () => {
  const maul = bout(prepared({ attributes: { pp: 50 } }), sword, foe(pinned), { part: "mainArm" });
  const deltas = maul.roll({ damage: 50 }).effects.filter((change) => "delta" in change);
  expect(deltas).toEqual([{ target: "foe", path: "limbs.mainArm", delta: 10 }]);
  const limbs = { mainArm: 3, leftLeg: 1 };
  expect([false, true].map((offHand) => bout(prepared({ limbs }), fist, foe(), { offHand }).attacker.skill)).toEqual([
    5, 5,
  ]);
  expect(bout(prepared({ limbs: { mainArm: 5 } }), fist, foe()).attacker.skill).toBe(4);
  expect(bout(novice, fist, foe({ limbs: { leftLeg: 5 } })).defender.skill).toBe(4);
});

test("X-LIMB X-REST X-BLEED a hurt limb mends with rest, and a destroyed one bleeds and stays lost", () => {
  const { actorData } = prepared({ limbs: { mainArm: 3, leftLeg: 10 }, ...marked("resting") });
  const derivedDataOn = (course) => xrpg.derivedDataOf({ ...actorData, system: { ...actorData.system, ...course } });
  const after = (days: number) => courseAfter({ course: actorData.system, derivedDataOn }, 0, days * 86_400).limbs;
  expect([after(1).mainArm, after(3).mainArm, after(90).leftLeg]).toEqual([3, 0, 10]);
  const maul = bout(prepared({ attributes: { pp: 50 } }), sword, foe(pinned), { part: "offArm" });
  expect(maul.roll({ damage: 50 }).effects.at(-1)).toMatchObject({ add: { kind: "bleeding" } });
});

test("X-BACK PI 6 with proficiency 2 chops wood of 8 unhurt; without it the hand takes 2", () => {
  const wood = foe({ attributes: { pi: 8 }, ...marked("paralysed") });
  const chop = (items, choices = {}, damage = 10) =>
    bout(prepared({ attributes: { pi: 6, pp: 10 } }, items), fist, wood, choices).roll({ damage });
  const backs = [
    chop([trained()]),
    chop([]),
    chop([], {}, 7),
    chop([], { padding: "gloves" }),
    chop([], { padding: "boots" }),
  ];
  expect(backs.map(({ back }) => back)).toEqual([undefined, 2, 1, 1, undefined]);
  expect(chop([]).effects).toContainEqual({ target: "someone", path: "limbs.mainArm", delta: 2 });
});

test("X-KNOCK P10 X-RESIST knockback is the roll less mass, penetration and footing; a wall hurts", () => {
  const giant = prepared({ attributes: { pp: 13 } });
  const hit = (arm, system = {}, items = [], choices = {}) =>
    bout(giant, arm, foe({ ...pinned, ...system }, items), choices).roll({ damage: 13 });
  const blows = [hit(fist), hit(sword), hit(fist, {}, [gifted("immovable", 3)]), hit(fist, { kilograms: 0.02 })];
  expect(blows.map(({ knockback }) => knockback)).toEqual([7, undefined, 4, 10]);
  expect(hit(fist, { kilograms: 20_000 }).knockback).toBeUndefined();
  const walled = hit(fist, {}, [], { wall: true });
  expect([walled.damage, walled.wall, walled.effects[0]]).toMatchObject([10, 2, { delta: -12 }]);
});

test("X-SHIELD a force field stops physical damage both ways; a mystic shield resists minds", () => {
  const field = [gifted("forceField", 1)];
  const damage = (mine, theirs) => bout(prepared({}, mine), fist, foe(pinned, theirs)).roll({ damage: 6 }).damage;
  expect([damage([], []), damage([], field), damage(field, []), damage(field, field)]).toEqual([3, 2, 2, 1]);
  const mind = bout(novice, weapon("Mind", { track: "mi" }), foe({}, [...field, gifted("mysticShield", 2)]));
  expect([mind.field, mind.resistance]).toEqual([0, 8]);
});

test("X-RESIST X-EXEMPT stretching and slime answer blunt blows only, and no vitals means no weak spot", () => {
  const rubber = foe({}, [gifted("stretching", 2), gifted("slippery"), gifted("contactArmour")]);
  const met = [fist, sword].map((arm) => bout(novice, arm, rubber)).map((one) => [one.resistance, one.defender.skill]);
  expect(met).toEqual([
    [8, 7],
    [6, 6],
  ]);
  expect(bout(novice, fist, foe(pinned, [gifted("noVitals")])).roll({ damage: 6 }).damage).toBe(1);
});

test("X-PLANE on the spiritual plane a sword is swung, resisted and felt with the spirit", () => {
  const spirit = prepared({ plane: "spiritual", attributes: { sd: 9, ss: 3, sp: 8 } });
  const cut = bout(spirit, sword, foe({ attributes: { si: 7 } }), { unaware: true });
  expect([cut.numbers, cut.resistance]).toEqual([[9, 4, 9], 7]);
  expect(cut.roll({ strike: 3, damage: 9 }).effects[0]).toEqual({ target: "foe", path: "health.si.value", delta: -2 });
});

test("X-CHAIN whatever is chosen, the card and the bare steps agree on the same dice", () => {
  const { fields } = xrpg.attackChoices;
  const choices = fc.record({
    manoeuvre: fc.constantFrom(...fields.manoeuvre.options),
    part: fc.constantFrom(...fields.part.options),
    sight: fc.constantFrom(...fields.sight.options),
    defences: fc.record({ target0: fc.constantFrom("dodge", "parry", "block", "none") }),
  });
  const property = fc.property(choices, fc.array(fc.nat(999), { minLength: 6, maxLength: 6 }), (given, draws) => {
    const dice = () => {
      const left = [...draws];
      return core.randomDice(() => left.pop() / 1000);
    };
    const one = bout(expert, fist, fencer(), given);
    const [blow] = xrpg.attack.resolve(one.facts, one.choices, dice());
    const bare = core.runSteps(xrpg.EXCHANGE_STEPS, one.exchanges[0], dice());
    expect(bare).toBe(!blow.hit ? xrpg.MISS : given.manoeuvre === "cancel" ? blow.opening : blow.damage);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

const placed = (more) => (facts) => ({ ...facts, targets: facts.targets.map((target) => ({ ...target, ...more })) });

test("X-RANGE a close blow past its reach is refused, unless it is rushed or the GM waives it", () => {
  const isRefused = (gap, arm = fist, given = {}, who = novice) => {
    const { facts, choices } = bout(who, arm, foe(), given, placed({ gap }));
    try {
      xrpg.checkAttack(facts, choices);
      return false;
    } catch (error) {
      return error.key === "XRPG.Combat.Refused.reach";
    }
  };
  expect([undefined, 0.5, 1, 13].map((gap) => isRefused(gap))).toEqual([false, false, true, true]);
  expect([2, 2.5].map((gap) => isRefused(gap, weapon("Spear", { length: 1.5 })))).toEqual([false, true]);
  expect(isRefused(2, fist, {}, prepared({ size: 2 }))).toBe(false);
  expect([8.5, 9].map((gap) => isRefused(gap, fist, { manoeuvre: "rush", closing: 4 }))).toEqual([false, true]);
  expect(isRefused(13, sword, { thrown: true, distance: 13 })).toBe(false);

  const far = (choices) => bout(novice, fist, foe(), choices, placed({ gap: 13 }));
  const asked = far({ pastReach: true }).roll({});
  expect([asked.stopped, xrpg.isWaiting(asked.blows), asked.effects]).toEqual(["outOfReach", true, []]);
  const waived = far({ pastReach: true, reachWaived: true });
  expect([waived.numbers[1], waived.roll({ ...level, strike: 6, "0.strike": 3, damage: 6 }).damage]).toEqual([6, 3]);
});

test("X-RANGE a card from 0.3.0 keeps its blow past reach, at 1 less for each doubling", () => {
  const stored = ({ revised: _, ...facts }) => placed({ gap: 8 })(facts);
  expect(bout(novice, fist, foe(), {}, stored).numbers[1]).toBe(2);
  const guard = (choices) => bout(novice, fist, foe(marked("held")), choices, stored).guard;
  expect([guard({}), guard({ flipped: ["actor-skill/reach"] })]).toEqual(["passive", "helpless"]);
});

test("X-GRAPPLE only the holder hits without a roll; to a third party the held defend at −1", () => {
  const [{ add }] = bout(novice, fist, foe(), { manoeuvre: "hold" }).roll({
    ...level,
    strike: 6,
    "0.strike": 3,
  }).effects;
  const held = foe({ conditions: { hold: add } });
  const [own, third] = [novice, prepared({}, [], "third")].map((who) => bout(who, fist, held));
  expect([own.guard, third.guard, third.defender.skill]).toEqual(["helpless", "active", 5]);
});

test("X-EXEMPT an iron mind is never surprised", () => {
  const guards = [[], [gifted("ironMind")]].map((items) => bout(novice, fist, foe({}, items), { unaware: true }).guard);
  expect(guards).toEqual(["passive", "active"]);
});

test("X-ARMOUR a helm protects the head alone", () => {
  const helm = item("xrpgArmour", "Helm", { coverage: "helm", protection: 2, penetrationProtection: 2 });
  const vest = item("xrpgArmour", "Vest", { coverage: "vest", protection: 1 });
  const met = (worn, part) => bout(novice, sword, foe({}, worn), { part });
  expect([met([helm], "body").resistance, met([helm, vest], "body").resistance]).toEqual([5, 6]);
  expect(["head", "heart", "leftLeg"].map((part) => met([helm, vest], part).called.resistance)).toEqual([9, 6, 5]);
  expect(met([helm], "head").resistance).toBe(5);
});

test("X-WEAPON a ready shield takes a hand and lowers PD, once", () => {
  const shield = (equipped = true) =>
    weapon("Shield", { tags: ["shield"], hands: 2, dexterity: -3, parry: 2, equipped });
  const great = weapon("Great sword", { hands: 2, parry: 3, power: 3 });
  expect(() => bout(prepared({}, [great, shield()]), great, foe())).toThrow("Refused.hands");
  const dexterity = (arm, ...items) => bout(prepared({}, items), arm, foe()).numbers[0];
  expect([dexterity(sword, shield()), dexterity(shield(), shield()), dexterity(great, shield(false))]).toEqual([
    3, 3, 6,
  ]);
  expect(dexterity(great, shield(), gifted("limbs"))).toBe(3);
  const laden = foe({}, [trained(), great, shield()]);
  const { facts, defender } = bout(novice, fist, laden);
  expect([defender.dexterity, defender.skill]).toEqual([3, 10]);
  expect(xrpg.withCounter(facts, laden, novice, fist).counter.weapon.name).not.toBe("Great sword");
});

test("X-FEINT a guard cancel above half of PP knocks the deadliest weapon away, until it is picked up", () => {
  const knife = weapon("Knife", { thrust: 1 });
  const cancel = (items, damage) =>
    bout(expert, sword, foe({}, items), { manoeuvre: "cancel", unaware: true }).roll({ strike: 5, damage });
  const drops = (items, damage) => cancel(items, damage).effects.filter(({ path }) => path === "dropped");
  expect([6, 7].map((damage) => cancel([sword], damage).opening)).toEqual([3, 4]);
  expect([drops([sword], 6), drops([knife, sword], 7)]).toEqual([[], [{ target: "Sword", path: "dropped", delta: 1 }]]);
  expect([7, 8].map((damage) => drops([weapon("Bo", { hands: 2 })], damage).length)).toEqual([0, 1]);
  expect(drops([weapon("Claws", { kind: "natural" })], 9)).toEqual([]);

  const armed = foe({}, [sword]);
  const { facts, choices } = bout(expert, sword, armed, { manoeuvre: "cancel" });
  const whole = core.oddsOf((dice) => xrpg.attack.resolve(facts, choices, dice)[0].disarms === true);
  expect(attackOdds(facts, choices, () => armed)[0].disarm.value).toBeCloseTo(whole.chance(Boolean).value, 12);

  const lost = weapon("Sword", { ...sword.system, dropped: 1, grants: [{ stat: "ps", value: 1 }] });
  const loser = prepared({}, [trained(2, ["melee"]), lost]);
  expect(() => bout(loser, lost, foe())).toThrow("Refused.dropped");
  expect(bout(novice, fist, loser).defender.skill).toBe(6);
  expect(xrpg.reloadChanges(xrpg.reloadFacts(loser, lost))).toEqual([{ target: "Sword", path: "dropped", delta: -1 }]);
});

test("X-DEFEND each defence under way costs 3, and 9 at most", () => {
  const skill = (defending, choices = {}) => bout(novice, fist, foe(), choices, placed({ defending })).defender.skill;
  expect([0, 1, 2, 3, 4].map((others) => skill(others))).toEqual([6, 3, 0, -3, -3]);
  expect(skill(3, { flipped: ["target0-skill/defences"] })).toBe(6);
});

test("a blow at each of several targets costs 1 for each doubling, with any other actions", () => {
  const foes = (count: number) => Array.from({ length: count }, (_, nth) => foe({}, [], `foe${nth}`));
  const skill = (count: number, otherActions = 0) => bout(novice, fist, foes(count), { otherActions }).attacker.skill;
  expect([skill(1), skill(2), skill(3), skill(4), skill(4, 1)]).toEqual([6, 5, 4, 4, 3]);
});

test("X-SIZE X-BACK only a wounding weapon can call a part, and only a bare blow is padded", () => {
  const offered = (arm, choices = {}) => {
    const attack = bout(expert, arm, foe(), choices);
    return xrpg.offersOf(attack.facts, attack.choices).rare.filter((path) => path === "part" || path === "padding");
  };
  expect([offered(fist), offered(sword)]).toEqual([["part", "padding"], ["part"]]);
  const others = [weapon("Sap", { track: "pe" }), weapon("Bomb", { radius: 2 })];
  expect([offered(fist, { manoeuvre: "hold" }), ...others.map((arm) => offered(arm))]).toEqual([[], [], []]);
});
