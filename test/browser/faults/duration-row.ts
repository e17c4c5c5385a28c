import { expect } from "@jest/globals";
import type { Game } from "../../support/games.ts";
import { eventually } from "../../support/table.ts";
import { aimAt, run, type Row, type Seats } from "./seats.ts";

const onBo = (system: string) => `await who("Bo").update({ system: ${system} })`;

/**
 * What `begins` in the middle of a round `holds` until the fight is `seconds` old. Meanwhile Cy is `failing`, and
 * loses a point in that time. CORPS is absent: its pages have nothing that ends or recurs with time.
 */
const TIMED = {
  xrpg: {
    seconds: 3,
    begins: onBo(`{ conditions: { brief: { kind: "paralysed", endsAt: ends } } }`),
    holds: `"brief" in who("Bo").system.conditions`,
    failing: { conditions: { hunger: { kind: "deprived", track: "pi", every: 3 } } },
  },
  singe: {
    seconds: 10,
    begins: onBo(`{ conditions: { brief: { kind: "surprised" } } }`),
    holds: `"brief" in who("Bo").system.conditions`,
    failing: { health: { stun: { value: 0 } } },
  },
  d4: {
    seconds: 6,
    begins: onBo(`{ effort: 2, conditions: { brief: { kind: "nano", endsAt: ends } } }`),
    holds: `who("Bo").system.effort > 0, "brief" in who("Bo").system.conditions`,
    failing: { health: { value: -1 } },
  },
  // Its only timed penalty is an action lost for the turn, and nothing recurs.
  advanced: {
    seconds: 10,
    begins: `await game.system.api.roll("advancedAttack", who("Bo"), who("Bo").items.contents[0].id, { dialog: false })`,
    holds: `Object.values(game.combat.combatants.getName("Bo").system.advanced.spent).some(({ turn }) => turn === 1)`,
  },
};

/** This leaves Cy failing, so it follows the rows that need him. */
export function durationRow(at: Seats, test: Row, game: Game) {
  const timed = TIMED[game.ruleset];
  if (!timed) return;
  const { seconds, begins, holds, failing } = timed;

  test("Durations: a penalty that begins mid-round ends on time, a loss falls once, and both step back", async () => {
    const { gm, player } = at;
    await aimAt(gm, "Papa");
    const [start, health] = await run(
      gm,
      `await who("Cy").update({ system: ${JSON.stringify(failing ?? {})} });
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const fighters = ["Ada", "Bo", "Cy"].map((name, nth) => {
        const { id, actorId } = canvas.scene.tokens.getName(name);
        return { tokenId: id, sceneId: canvas.scene.id, actorId, initiative: 9 - nth };
      });
      await combat.createEmbeddedDocuments("Combatant", fighters);
      const found = [game.system.api.now(), who("Cy").system.read("${game.bar}.value")];
      await combat.startCombat();
      await combat.nextTurn();
      const ends = found[0] + ${seconds};
      ${begins};
      return found;`,
    );
    /** Checks what a player sees against the time that has passed, and returns whether the penalty is over. */
    const isOver = async (step = "") => {
      const passed = (await run(gm, `${step}; return game.system.api.now()`)) - start;
      const look = `return [new Set([${holds}]).has(${passed >= seconds}), who("Cy").system.read("${game.bar}.value")]`;
      const lost = failing ? Math.floor(passed / seconds) : 0;
      await eventually(async () => expect([passed, await run(player, look)]).toEqual([passed, [false, health - lost]]));
      return passed >= seconds;
    };
    try {
      const next = "await game.combat.nextTurn()";
      expect(await isOver()).toBe(false);
      for (let turns = 0; !(await isOver(next)); turns++) expect(turns).toBeLessThan(12);
      expect(await isOver("await game.combat.previousTurn()")).toBe(false);
      expect([await isOver(next), await isOver(next)]).toEqual([true, true]);
    } finally {
      await run(gm, "await game.combat.delete()");
    }
  });
}
