import { expect, test } from "@jest/globals";
import * as ui from "../../support/interface.ts";
import { press, quickRoll, sameCard } from "../../support/play.ts";
import { eventually, loadDice, openTable } from "../../support/table.ts";
import { combatOf, fromPack, hero, PLAYER_1, PLAYER_2, sceneWith, tokenOf } from "../../support/world.ts";

const BEST_BLOW = [1, 0, 1, 0, 1];

/** All that play changes, as the GM's client has prepared it. */
const STATE = `({
  time: game.system.api.now(),
  spent: game.combat.turns.map((one) => [one.name, one.system.time]).sort(),
  tokens: canvas.scene.tokens.map(({ name, actor }) => ({
    name,
    health: Object.values(actor.system.health).map(({ value }) => value),
    conditions: actor.system.toObject().conditions,
    statuses: [...actor.statuses].sort(),
    rounds: actor.items.map(({ system }) => [system.spent, system.spare, system.quantity]),
  })),
})`;

test("X-CHAIN X-MOMENT X-WEAPON: a GM and two players fight a battle with blades and guns, then undo all of it", async () => {
  const pistol = () => fromPack("xrpg-weapons", "handgun-9mm", { name: "Pistol" });
  const ada = hero("Ada", {
    owner: PLAYER_1,
    items: [fromPack("xrpg-weapons", "long-sword")],
    system: { defence: "ask" },
  });
  const bo = hero("Bo", { owner: PLAYER_2, items: [pistol()] });
  const bandit = hero("Bandit", { items: [pistol()] });
  const wolf = fromPack("xrpg-animals", "wolf");
  const scene = sceneWith([tokenOf(ada, 0, 1), tokenOf(wolf, 0, 2), tokenOf(bo, 0, 5), tokenOf(bandit, 1, 8)]);
  const table = await openTable({
    generation: 14,
    world: { actors: [ada, bo, bandit, wolf], scenes: [scene], combats: [combatOf(scene)] },
  });
  const [gm, one, two] = await Promise.all(["Gamemaster", "Player 1", "Player 2"].map((name) => table.join(name)));
  // The wolf is first by far, so it falls and is revived while the clock runs on to the others.
  await loadDice(gm, 0.3, 0.6, 0.3, 0.3);
  await press(await ui.openSidebar(gm, "combat"), "Begin Combat");
  await gm.locator(".combatant.active").waitFor();
  const start = await gm.evaluate(STATE);

  const cards = [];
  const attack = async (page, who, weapon, whom, dice) => {
    await ui.closeWindows(page);
    await ui.target(page, whom);
    await ui.token(page, who).dblclick();
    await loadDice(page, ...dice);
    cards.push(await quickRoll(page, ui.sheetOf(page, who).getByRole("button", { name: weapon, exact: true })));
    return cards.at(-1);
  };

  const bite = await attack(gm, "Wolf", "Bite", "Ada", [1, 0]);
  await loadDice(one, 1, 0, 0.3);
  await press(await sameCard(one, bite), "Dodge", "Hit");
  await press(await sameCard(one, bite), "Apply", "Applied");
  const stray = await attack(gm, "Bandit", "Pistol", "Bo", [0, 1, 0, 1]);
  await stray.locator(".is-miss").waitFor();
  await press(await attack(two, "Bo", "Pistol", "Bandit", BEST_BLOW), "Apply", "Applied");
  await press(await attack(two, "Bo", "Pistol", "Wolf", BEST_BLOW), "Apply", "Applied");
  // The wolf is down, so only the damage is rolled.
  await press(await attack(one, "Ada", "Long Sword", "Wolf", [1]), "Apply", "Applied");

  await eventually(async () => {
    const { tokens, time } = await gm.evaluate(STATE);
    const [hurt, slain, shooter, felled] = tokens;
    expect(hurt.health[0]).toBeLessThan(5);
    expect(slain.statuses).toEqual(["dead", "defeated"]);
    expect(felled.health[0]).toBeLessThanOrEqual(0);
    expect([shooter.rounds[0][0], felled.rounds[0][0]]).toEqual([2, 1]);
    expect(time).toBeGreaterThan(start.time);
  });

  for (const card of cards.toReversed()) await press(await sameCard(gm, card), "Undo", "Undone");
  for (const page of [gm, one, two]) await eventually(async () => expect(await page.evaluate(STATE)).toEqual(start));
  await table.close();
}, 180_000);
