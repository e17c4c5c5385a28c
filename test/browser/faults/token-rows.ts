import { expect } from "@jest/globals";
import * as ui from "../../support/interface.ts";
import { cardFrom, press, sameCard } from "../../support/play.ts";
import { eventually } from "../../support/table.ts";
import { aimAt, reads, run, type Row, type Seats } from "./seats.ts";

const fightOf = (...names: string[]) => `const combat = await Combat.create({ scene: canvas.scene.id, active: true });
  for (const name of ${JSON.stringify(names)}) await canvas.scene.tokens.getName(name).toggleCombatant();
  await combat.startCombat();`;

/** Which token acts, and what players see of one. */
export function tokenRows(at: Seats, test: Row) {
  test("Defeated: the tracker's skull takes a foe out of the fight unharmed, and a second click brings it back", async () => {
    const { gm } = at;
    await run(gm, fightOf("Ada", "Baby"));
    const state = () =>
      run(
        gm,
        `const { token, system } = who("Baby"); return [token.combatant.isDefeated, system.toObject(), token.actor.effects.size]`,
      );
    try {
      const [, system, effects] = await state();
      const row = (await ui.openSidebar(gm, "combat")).locator(".combatant", { hasText: "Baby" });
      await press(row, "Mark Defeated");
      await eventually(async () => expect(await state()).toEqual([true, system, effects + 1]));
      await press(row, "Mark Defeated");
      await eventually(async () => expect(await state()).toEqual([false, system, effects]));
      await run(gm, `await who("Baby").toggleStatusEffect("defeated")`);
      expect(await run(gm, `return who("Baby").token.combatant.defeated`)).toBe(true);
      await run(gm, `await who("Baby").toggleStatusEffect("defeated")`);
      expect(await gm.locator("#notifications li").count()).toBe(0);
    } finally {
      await run(gm, "await game.combat.delete()");
    }
  });

  test("Hidden foes: a token that is hidden in a fight leaves the tracker, and no card shows it though it is revealed", async () => {
    const { gm, player, game } = at;
    await run(gm, `await who("Baby").update({ "system.revealed": true }); ${fightOf("Bo", "Baby")}`);
    try {
      const tracker = await ui.openSidebar(player, "combat");
      await reads(tracker, "Baby");
      await run(gm, `await who("Baby").token.update({ hidden: true })`);
      await eventually(async () => expect(await tracker.locator(".combatant").count()).toBe(1));
      expect(await tracker.innerHTML()).not.toContain("Baby");
      await run(gm, "await game.combat.delete()");

      await aimAt(gm, "Baby");
      const attack = `void game.system.api.roll("${game.attack}", who("Bo"), who("Bo").items.contents[0].id, { dialog: false })`;
      const card = await sameCard(player, await cardFrom(gm, () => run(gm, attack)));
      await reads(card, "Unknown foe");
      const picture = await run(gm, `return who("Baby").token.texture.src`);
      expect(await card.innerHTML()).not.toMatch(new RegExp(`Baby|${picture}`));
      await run(gm, `await who("Baby").token.update({ hidden: false })`);
      await reads(card, "Baby");
    } finally {
      await run(gm, `await game.combat?.delete(); await who("Baby").update({ "system.revealed": false })`);
    }
  });

  test("Acting token: a foe's sheet in the sidebar acts for its token in the fight, and a hero for the selected one", async () => {
    const { gm, game } = at;
    const [card, ref, choices] = game.task.map((part) => JSON.stringify(part));
    const actingFor = async (name: string) => {
      const roll = `void game.system.api.roll(${card}, game.actors.getName("${name}"), ${ref}, { choices: ${choices}, dialog: false })`;
      await cardFrom(gm, () => run(gm, roll));
      return run(
        gm,
        `const { system: { card, facts }, whisper } = game.messages.contents.at(-1);
        const { uuid, token } = card.action.participants(facts).actor;
        return [fromUuidSync(token)?.name, fromUuidSync(token)?.actor.uuid === uuid, whisper.length > 0]`,
      );
    };
    await run(
      gm,
      `for (const token of canvas.tokens.controlled) token.release();
      await game.actors.getName("Brute").createEmbeddedDocuments("Item", [who("Bo").items.contents[1].toObject()]);
      await canvas.scene.createEmbeddedDocuments("Token", [{ ...canvas.scene.tokens.getName("Bo").toObject(), name: "Twin", x: 900 }]);
      await who("Mama").token.update({ hidden: true }); ${fightOf("Mama")}`,
    );
    try {
      expect(await actingFor("Brute")).toEqual(["Mama", true, true]);
      for (const name of ["Twin", "Bo"]) {
        await run(gm, `canvas.scene.tokens.getName("${name}").object.control()`);
        expect(await actingFor("Bo")).toEqual([name, true, false]);
      }
    } finally {
      await run(
        gm,
        `await game.combat.delete(); await who("Mama").token.update({ hidden: false });
        for (const token of canvas.tokens.controlled) token.release();
        await game.actors.getName("Brute").items.contents.at(-1).delete();
        await canvas.scene.tokens.getName("Twin").delete()`,
      );
    }
  });
}
