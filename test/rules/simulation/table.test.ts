// Each fight is simulated, and then played again by the cards' own rules: the same people strike at the same targets
// with the same dice. The cards must ask for the same dice, deal the same damage and leave the same people standing.
import { describe, expect, test } from "@jest/globals";
import { advanced, core, corps, d4, fights, simulation, singe, xrpg } from "../../../src/rules/index.ts";
import { timeTotal, withinLimits } from "../../../src/rules/xrpg/clock.ts";
import { actorOf, versus } from "../../support/fights.ts";
import { fromPack, type Seed } from "../../support/world.ts";

const FIGHTS = 8;

/** Actors and their items as a world keeps them, by name. */
class World {
  beings: Record<string, Seed> = {};

  constructor(
    troops,
    private readonly derivedDataOf,
  ) {
    for (const { actor } of troops) {
      const actorData = (this.beings[actor.name] = JSON.parse(JSON.stringify(actor)));
      for (const item of actorData.items) item.uuid = `${actor.name}/${item.name}`;
    }
  }

  preparedActorAt = (uuid: string) => {
    const actorData = this.beings[uuid];
    return { who: { uuid, name: uuid, img: "" }, actorData, derived: this.derivedDataOf(actorData) };
  };

  itemAt(uuid: string) {
    return this.beings[uuid.split("/")[0]].items.find((item) => item.uuid === uuid);
  }

  apply(changes: core.Change[]) {
    for (const change of changes) {
      const { system } = this.beings[change.target] ?? this.itemAt(change.target);
      const keys = change.path.split(".");
      const field = keys.pop();
      const holder = keys.reduce((inner, key) => inner[key], system);
      if ("add" in change) holder[field] ??= change.add;
      else if ("remove" in change) Reflect.deleteProperty(holder, field);
      else if (keys[0] === "health" && field === "value") {
        const { tracks, health } = this.preparedActorAt(change.target).derived;
        holder.value = (tracks?.[keys[1]] ?? health).value + change.delta;
      } else holder[field] += change.delta;
    }
  }
}

/** One simulated fight, as its notes, each with dice that answer only for the throws made just before it. */
function simulated(arena: simulation.Arena, fight: number) {
  const [notes, throws, seeded] = [[], [], simulation.seededDice(1, fight)];
  const roll = (pool, id) => {
    throws.push({ pool, id, note: notes.length, total: seeded.roll(pool, id) });
    return throws.at(-1).total;
  };
  const field = arena.fight({ roll }, notes);
  const events = notes.map(({ key, at, data }, note) => {
    const thrown = (id) => throws.findLast((one) => one.note === note && one.id === id);
    const dice = { roll: (pool, id) => (expect([id, thrown(id)?.pool]).toEqual([id, pool]), thrown(id).total) };
    return { what: key.split(".").at(-1), at, ...data, dice, thrown };
  });
  return { events, throws, fates: Object.fromEntries(field.units.map(({ name, fate }) => [name, fate])) };
}

/** Two against five, with numbers that differ from one to the next. */
function crowd(model, actorFor: (nth: number) => Seed, more = {}) {
  const troops = [..."ABCDEFG"].map((name, nth) => actorOf(model, { ...actorFor(nth), name }));
  const scenario = versus(troops.slice(0, 2), troops.slice(2), { against: { targets: "focus" }, ...more });
  return { troops, arena: simulation.arenaOf(model, scenario) };
}

function fatesIn(world: World, isUp = ({ statuses }) => !statuses.has("unconscious")) {
  return core.each(Object.keys(world.beings), (name) => {
    const { derived } = world.preparedActorAt(name);
    return derived.statuses.has("dead") ? "dead" : isUp(derived) ? "up" : "down";
  });
}

describe("XRPG's simulator agrees with its cards", () => {
  // With natural weapons nobody punches, and with no speed nobody runs in.
  const weapon = (system) => ({ name: "Weapon", type: "xrpgWeapon", system: { kind: "natural", ...system } });
  const ranged = { kind: "firearm", ownPower: 4, ownPenetration: 7, range: 50, spare: 900 };
  const guns = [
    { ...ranged, capacity: 3, spent: 1, rate: 0.5 },
    { ...ranged, capacity: 2, rate: 10, loadMoment: 6 },
    { ...ranged, kind: "missile", capacity: 1, loadMoment: 8, fireMoment: 6 },
  ];
  const blades = [{ thrust: 1 }, { chop: 2, dexterity: -1 }, { power: 9, track: "pe" }];

  test.each([
    ["blades", blades, 0, ["misses", "glances", "hits", "stuns", "crowded"]],
    ["saps that shock", [{ power: 14, track: "pe" }, { power: 16, track: "pe" }, { thrust: 1 }], 0, ["shaken"]],
    ["guns", guns, 20, ["misses", "hits", "stuns", "reloads", "crowded"]],
  ])("X-CHAIN X-MOMENT X-DEFEND X-STUN X-WEAPON: a crowd with %s", (_, weapons, distance, expected) => {
    const { troops, arena } = crowd(
      fights.xrpg,
      (nth) => ({
        type: "xrpgCharacter",
        system: {
          attributes: { pd: 5 + (nth % 4), ps: nth < 2 ? 10 : 8, pp: 8, pi: nth < 2 ? 8 : 5, pe: 20 },
          speeds: { run: null, swim: null },
          conditions: nth === 2 ? { old: { kind: "stunned" } } : {},
        },
        items: [weapon(weapons[nth % 3]), ...(nth === 1 ? [fromPack("xrpg-abilities", "painless")] : [])],
      }),
      { distance },
    );
    const seen = new Set();
    for (let fight = 1; fight <= FIGHTS; fight++) {
      const world = new World(troops, xrpg.derivedDataOf);
      const { events, throws, fates } = simulated(arena, fight);
      const initiatives = throws.filter(({ id }) => id === "actor.initiative");
      const clock = Object.fromEntries(
        troops.map(({ actor }, nth) => [actor.name, timeTotal(initiatives[nth].total, 0)]),
      );
      const defences = [];
      for (const [nth, { what, at, name, target, damage, dice }] of events.entries()) {
        seen.add(what);
        if (what === "down" || what === "dead") continue;
        const standing = Object.keys(clock).filter((one) => xrpg.canAct(world.preparedActorAt(one).derived));
        expect([clock[name], Math.min(...standing.map((one) => clock[one]))]).toEqual([at, at]);
        const [prepared, arm] = [world.preparedActorAt(name), world.itemAt(`${name}/Weapon`)];
        if (what === "waits") {
          clock[name] = at + 2;
          continue;
        }
        if (what === "reloads") {
          const facts = xrpg.reloadFacts(prepared, arm);
          expect(xrpg.loadedIn(arm.system)).toBe(0);
          clock[name] = core.tidy(at + withinLimits(xrpg.reload.resolve(facts, xrpg.PLAIN_CHOICES, dice).seconds));
          world.apply(xrpg.reloadChanges(facts));
          continue;
        }
        const facts = xrpg.attackFacts(prepared, arm, [world.preparedActorAt(target)]);
        facts.targets[0].defending = defences.filter((one) => one.target === target && at < one.end).length;
        if (facts.targets[0].defending > 1) seen.add("crowded");
        const choices = core.conform(xrpg.attackChoices, { distance: distance || null });
        const blows = xrpg.attack.resolve(facts, choices, dice);
        expect(blows[0].hit ? blows[0].damage : xrpg.MISS).toBe(damage);
        world.apply(xrpg.attackCosts(facts, choices, blows));
        world.apply(xrpg.attackEffects(facts, choices, blows, `blow${nth}`, world.preparedActorAt));
        clock[name] = core.tidy(at + withinLimits(xrpg.attackSeconds(facts, choices, blows)));
        defences.push({ target, end: clock[name] });
      }
      expect(fates).toEqual(fatesIn(world, xrpg.canAct));
      for (const name in fates) for (const status of world.preparedActorAt(name).derived.statuses) seen.add(status);
    }
    expect([...seen]).toEqual(expect.arrayContaining(expected));
  });
});

const settings = {
  singe: core.conform(singe.settingsShape, { deathAt: -1 }),
  d4: core.conform(d4.settingsShape, { bleeding: 3 }),
  advanced: core.conform(advanced.settingsShape),
  corps: core.conform(corps.taskRulesShape),
};

/** For each game: its fighters, and what its card makes of one attack. */
const GAMES = {
  singe: {
    rules: { singeDeathAt: -1 },
    actorFor: (nth, isGun) => ({
      type: nth < 2 ? "singeCharacter" : "singeFoe",
      system: {
        ratings: { military: nth < 2 ? 5 : 0 },
        health: { phys: { value: nth } },
        conditions: nth % 3 ? {} : { a: { kind: "surprised" } },
      },
      items: [
        {
          name: "Weapon",
          type: "singeWeapon",
          system: isGun ? { kind: "firearm", damage: 6, range: 30 } : { damage: 7 },
        },
      ],
    }),
    derivedDataOf: (actorData) => singe.derivedDataOf(actorData, settings.singe),
    attack(prepared, weapon, target, { dice }) {
      const facts = singe.attackFacts(prepared, weapon, [target], settings.singe);
      const outcome = singe.task.resolve(facts, core.conform(singe.taskChoices), dice);
      return { damage: outcome.results[0].damage, changes: singe.effectChanges(facts, outcome) };
    },
    roundEnd: (prepared) => singe.roundChanges(prepared, settings.singe),
    fates: ["up", "down", "dead"],
  },
  d4: {
    rules: { d4Bleeding: 3 },
    actorFor: (nth, isGun) => ({
      type: "d4Creature",
      system: { stock: { hp: 3 }, health: { temp: nth < 2 ? 25 : nth % 3 } },
      items:
        isGun || nth % 3
          ? [
              fromPack("d4-equipment", isGun ? "bow" : "sword", {
                name: "Weapon",
                system: { requiredDice: 9, minimums: [], range: isGun ? 10 : 1 },
              }),
            ]
          : [],
    }),
    derivedDataOf: (actorData) => d4.derivedDataOf(actorData, settings.d4),
    attack(prepared, weapon, target, { dice }, distance) {
      const facts = d4.attackFacts(prepared, weapon ?? d4.unarmed(""), [{ ...target, distance }], settings.d4);
      const choices = core.conform(d4.attackChoices);
      const blows = d4.attack.resolve(facts, choices, dice);
      return { damage: blows[0].damage, changes: d4.attackEffects(facts, choices, blows, () => target) };
    },
    roundEnd: (prepared) => d4.roundEndChanges(prepared, settings.d4),
    fates: ["up", "down", "dead"],
  },
  advanced: {
    tactics: { dodges: true },
    actorFor: (nth, isGun) => ({
      type: "advancedCharacter",
      system: { actions: nth < 2 ? 4 : 1, capacity: nth < 2 ? 45 : 20 },
      items: [{ ...fromPack("advanced-weapons", isGun ? "rifle" : "sword"), name: "Weapon" }],
    }),
    derivedDataOf: (actorData) => advanced.derivedDataOf(actorData, settings.advanced),
    attack(prepared, weapon, target, { dice, thrown }, distance) {
      const facts = advanced.attackFacts(prepared, weapon, [{ ...target, distance }], settings.advanced);
      const ways = Object.entries(facts.targets[0].defences).sort(([, a], [, b]) => core.total(b) - core.total(a));
      const defences = { target0: thrown("target0.defence") ? ways[0][0] : "none" };
      const outcome = advanced.attack.resolve(facts, core.conform(advanced.attack.choices, { defences }), dice);
      return { damage: outcome.blows[0].damage, changes: advanced.attackEffects(facts, outcome, () => target) };
    },
    fates: ["up", "down"],
  },
  corps: {
    actorFor: (nth, isGun) => ({
      type: "corpsFoe",
      system: { attributes: { agl: 8, hlt: nth < 2 ? 12 : 6 }, body: { head: { nonLethal: nth % 2 } } },
      items: [
        { name: "Skill", type: "corpsSkill", system: { key: "arms", level: 5 } },
        { name: "Weapon", type: "corpsWeapon", system: { ranged: isGun, range: 15, damage: 3, skills: ["arms"] } },
      ],
    }),
    derivedDataOf: corps.derivedDataOf,
    attack(prepared, weapon, target, { dice, weapon: { key } }, distance) {
      const arm = weapon ?? corps.armsOf(prepared).find(({ id }) => key.endsWith(id));
      const facts = corps.attackFacts(prepared, arm, target, settings.corps);
      const choices = core.conform(corps.attackChoices, { defence: target.actorData.system.defence, distance });
      const outcome = corps.attack.resolve(facts, choices, dice);
      const { lethal = 0, nonLethal = 0 } = outcome.hit ?? {};
      return { damage: lethal + nonLethal, changes: corps.attackChanges(facts, outcome) };
    },
  },
};

describe.each(Object.entries(GAMES))("the simulator of %s agrees with its cards", (ruleset, game: Seed) => {
  test.each([
    ["blades", 0],
    ["guns", 20],
  ])("a crowd with %s", (_, distance) => {
    const { rules, tactics } = game;
    const more = { distance, rules, tactics };
    const { troops, arena } = crowd(fights[ruleset], (nth) => game.actorFor(nth, distance > 0), more);
    const seen = new Set();
    for (let fight = 1; fight <= FIGHTS; fight++) {
      const world = new World(troops, game.derivedDataOf);
      const { events, fates } = simulated(arena, fight);
      const moved = core.each(Object.keys(world.beings), () => 0);
      let round = 1;
      const endRoundsBefore = (at: number) => {
        for (; round < at; round++)
          for (const name in world.beings) world.apply(game.roundEnd?.(world.preparedActorAt(name)) ?? []);
      };
      for (const event of events) {
        const { what, at, name, target, damage = event.marks ?? 0 } = event;
        endRoundsBefore(at);
        if (what === "fails") {
          const impairments = Object.values<number>(world.preparedActorAt(name).derived.impairments);
          expect(event.marks).toBe(impairments.reduce((sum, marks) => sum + marks));
        }
        seen.add(what);
        moved[name] += event.metres ?? 0;
        if (!target || what === "provokes") continue;
        seen.add(event.weapon);
        expect(world.preparedActorAt(target).derived.statuses).not.toContain("unconscious");
        const weapon = world.itemAt(`${name}/${event.weapon}`);
        const gap = Math.max(0, distance - moved[name] - moved[target]);
        const card = game.attack(world.preparedActorAt(name), weapon, world.preparedActorAt(target), event, gap);
        expect(card.damage).toBe(Math.max(0, damage));
        world.apply(card.changes);
      }
      // No rule of CORPS drops anyone, so there the marks that each failed against are compared instead.
      if (game.fates) expect(fates).toEqual(fatesIn(world));
      for (const fate of Object.values(fates)) seen.add(fate);
    }
    expect([...seen]).toEqual(expect.arrayContaining(["Weapon", "hits", "misses", ...(game.fates ?? ["fails"])]));
  });
});
