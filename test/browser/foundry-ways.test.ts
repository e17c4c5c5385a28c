// Ways of Foundry's that are easy to overlook.
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { landedBy } from "../support/history.ts";
import * as ui from "../support/interface.ts";
import { editMode, press, quickRoll, showTab } from "../support/play.ts";
import { eventually, loadDice, openTable, type Table } from "../support/table.ts";
import { bearFight } from "../support/world.ts";

/** Public members of Foundry's data models, which a field of the same name would hide. */
const MODEL_MEMBERS = `clone constructor invalid modelProvider onEmbed parent reset schema toEmbed toJSON toObject
  updateSource validate validationFailures`.split(/\s+/);
const BEAR = "game.scenes.contents[0].tokens.contents[1].actor";

describe("the system within Foundry's ways", () => {
  let table: Table, gm: Page;
  beforeAll(async () => {
    const world = bearFight();
    world.actors[1].system.conditions = { old: { kind: "held", endsAt: 60 } };
    world.actors[0].system.description = '<section class="secret" id="secret-1"><p>A spy.</p></section>';
    table = await openTable({ generation: 13, world });
    gm = await table.join("Gamemaster");
  });
  afterAll(() => table.close());

  test("no field hides a member of its model", async () => {
    const fields = await gm.evaluate(`["Actor", "Item", "ChatMessage", "Combat", "Combatant"]
      .flatMap((name) => Object.values(CONFIG[name].dataModels)).flatMap(({ schema }) => schema.keys())`);
    expect(fields).toContain("schemaVersion");
    expect(fields.filter((field) => MODEL_MEMBERS.includes(field))).toEqual([]);
    // A field named like a member of ours, such as `traits`, stops a document loading. `read` proves the search.
    const clashes = await gm.evaluate(`["Actor", "Item", "ChatMessage", "Combat", "Combatant"]
      .flatMap((name) => Object.values(CONFIG[name].dataModels))
      .flatMap((Model) => [...Model.schema.keys(), "read"].filter((key) => key in Model.prototype))`);
    expect([...new Set(clashes)]).toEqual(["read"]);
    expect(fields.filter((field) => ["being", "profile"].includes(field))).toEqual([]);
  });

  test("a wound that a module vetoes is not recorded, and lands once when tried again", async () => {
    await ui.target(gm, "Bear");
    const sheet = await ui.openSheet(gm, "Ada");
    await loadDice(gm, 1, 0, 1, 0, 1);
    const card = await quickRoll(gm, sheet.getByRole("button", { name: "Long Sword" }));
    const health = () => gm.evaluate(`${BEAR}.system.health.pi.value`);
    const full = await health();

    await gm.evaluate(`Hooks.once("preUpdateActor", () => false)`);
    await press(card, "Apply");
    await eventually(async () => expect(await ui.lastNotification(gm)).toContain("did not save"));
    expect([await health(), landedBy(table.snapshot(), table.snapshot().messages.at(-1))]).toEqual([full, []]);
    expect(table.snapshot().messages.at(-1).system.stage).toBe("paid");

    await press(card, "Apply", "Applied");
    expect(await health()).toBeLessThan(full);
    await press(card, "Undo", "Undone");
    expect(await health()).toBe(full);
  });

  test("a token's HUD lifts a condition of its base actor from the token alone, and it runs out for both", async () => {
    const held = () =>
      gm.evaluate(`[${BEAR}, game.actors.getName("Bear")].map(({ system }) => Object.keys(system.conditions))`);
    await gm.evaluate(`${BEAR}.toggleStatusEffect("held")`);
    expect(await held()).toEqual([[], ["old"]]);
    await gm.evaluate("game.time.advance(60)");
    await eventually(async () => expect(await held()).toEqual([[], []]));
  });

  test("a secret passage is revealed and hidden again from the sheet", async () => {
    const sheet = await ui.openSheet(gm, "Ada");
    const stored = () => table.snapshot().actors[0].system.description;
    await showTab(sheet, "Notes");
    await sheet.getByRole("button", { name: "Reveal", exact: true }).click();
    await eventually(() => expect(stored()).toContain("secret revealed"));
    await sheet.getByRole("button", { name: "Hide", exact: true }).click();
    await eventually(() => expect(stored()).not.toContain("revealed"));
  });

  test("a picture is saved by submitting the form", async () => {
    const sheet = await ui.openSheet(gm, "Ada");
    await editMode(sheet);
    await sheet.getByRole("button", { name: "Change the picture" }).click();
    await gm.getByLabel("Image path").fill("icons/svg/skull.svg");
    await gm.getByRole("button", { name: "Select File" }).click();
    await eventually(() => expect(table.snapshot().actors[0].img).toBe("icons/svg/skull.svg"));
  });

  test("a reroll leaves the first roll's dice alone", async () => {
    await loadDice(gm, 0, 1);
    const [before, after, again] = await gm.evaluate(`(async () => {
      const roll = await game.system.api.rolls.XrpgFeatRoll.for(game.actors.contents[0], "pp").evaluate();
      const before = roll.total;
      const again = await roll.reroll();
      return [before, roll.total, again.total];
    })()`);
    expect(after).toBe(before);
    expect(again).toBeGreaterThan(before);
  });
});
