import { expect } from "@jest/globals";
import * as ui from "../../support/interface.ts";
import { press, sameCard } from "../../support/play.ts";
import { eventually, openTable } from "../../support/table.ts";
import { stateOf } from "./ledger.ts";
import { control, reads, run, type Row, type Seats } from "./seats.ts";

export function fightRows(at: Seats, test: Row) {
  test("Tracker, Hidden foes: ties, no actor and a removal leave one order and the turn; a hidden roll shows nothing", async () => {
    const { gm, player } = at;
    const cards = at.table.snapshot().messages.length;
    await run(
      gm,
      `await who("Mama").token.update({ hidden: true });
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const fighters = ["Ada", "Bo", "Cy", "Mama"].map((name) => {
        const { id, actorId, hidden } = canvas.scene.tokens.getName(name);
        return { tokenId: id, sceneId: canvas.scene.id, actorId, hidden, initiative: hidden ? null : 5 };
      });
      await combat.createEmbeddedDocuments("Combatant", [...fighters, { name: "Landslide" }]);
      await combat.startCombat();`,
    );
    try {
      const tracker = await ui.openSidebar(gm, "combat");
      const turn = (page) => run(page, "return [game.combat.combatant?.id, game.combat.turns.map(({ id }) => id)]");
      const [first] = await turn(gm);
      // A player's tracker passes over a hidden foe's turn.
      const isEarly = () => run(gm, `const { id, hidden } = game.combat.combatant; return hidden || id === "${first}"`);
      for (let tries = 0; tries < 12 && (await isEarly()); tries++) await run(gm, "await game.combat.nextTurn()");
      const [second, order] = await turn(gm);
      expect(second).not.toBe(first);
      await tracker.locator(".combatant").nth(4).waitFor();
      await eventually(async () => expect(await turn(player)).toEqual([second, order]));
      await run(gm, `await game.combat.combatants.get("${first}").delete()`);
      const left = [second, order.filter((id) => id !== first)];
      await eventually(async () => expect([await turn(gm), await turn(player)]).toEqual([left, left]));
      expect(await (await ui.openSidebar(player, "combat")).innerHTML()).not.toMatch(/Mama|Brute/);
      expect(JSON.stringify(at.table.snapshot().messages.slice(cards))).not.toMatch(/Mama|Brute/);
    } finally {
      await run(gm, `await game.combat.delete(); await who("Mama").token.update({ hidden: false })`);
    }
  });

  test("No map, Long chat: with no canvas and 2,000 cards, a roll works and so do an old card's buttons", async () => {
    const card = await at.strike("Papa");
    await press(card, "Apply", "Applied");
    expect(JSON.stringify(at.lastCard()).length).toBeLessThan(3072);
    await press(card, "Undo", "Undone");
    await at.strike("Papa");
    const last = at.lastCard();
    const messages = Array.from({ length: 2000 }, (_, nth) => {
      return { ...last, _id: `card${String(nth).padStart(12, "0")}`, timestamp: nth + 1 };
    });
    const table = await openTable({ generation: at.generation, world: { ...at.table.snapshot(), messages } });
    try {
      const gm = await table.join("Gamemaster", { canvas: "off" });
      const start = await stateOf(gm);
      await ui.openSidebar(gm, "chat");
      const old = ui.chatMessages(gm).first();
      await press(old, "Apply", "Applied");
      expect(await stateOf(gm)).not.toEqual(start);
      await press(old, "Undo", "Undone");
      expect(await stateOf(gm)).toEqual(start);
      await at.sheet("Grim", gm);
      await at.task("Grim", false, gm);
      await reads(ui.chatMessages(gm).last(), "Grim");
      expect(await control(await sameCard(gm, ui.chatMessages(gm).last()), "amend").count()).toBe(1);
    } finally {
      await table.close();
    }
  }, 120_000);

  test("CSS leak: every rule is held to a class of ours, or sets only variables of ours", async () => {
    const selectors = await run(
      at.player,
      `const isOwnVariable = (name) => name.startsWith("--xrpg-");
      const within = (rules) => [...rules].flatMap((rule) => {
        if (rule.selectorText) return [...rule.style].every(isOwnVariable) ? [] : rule.selectorText;
        return rule instanceof CSSKeyframesRule ? [] : within(rule.cssRules ?? []);
      });
      return (await Promise.all(game.system.styles.map(async (style) => {
        const text = await (await fetch("systems/xrpg/" + (style.src ?? style))).text();
        return within((await new CSSStyleSheet().replace(text)).cssRules);
      }))).flat();`,
    );
    expect(selectors.length).toBeGreaterThan(100);
    const each = selectors.flatMap((list) => list.split(/,(?![^(]*\))/));
    expect(each.filter((selector) => !/xrpg/.test(selector))).toEqual([]);
  });
}
