// Plays a little of each game in the stand-in, and saves the worlds that later releases must still open.
import { setTimeout as sleep } from "node:timers/promises";
import { PREVIEW_RULESETS, previewWorld, type PreviewRuleset } from "../../src/cli/preview/world.ts";
import { FORMAT } from "../../src/rules/core/migrations/upgrade.ts";
import type { World, WorldSeed } from "../../src/standin/server/index.ts";
import { openTable, type Table } from "../../test/support/table.ts";
import { write } from "../build/files.ts";
import { readFileSync } from "node:fs";

const PLAY = `(${readFileSync("tools/worlds/in-page.js", "utf8").replace("export default ", "")})()`;
const PLAY_LIMIT_MS = 60_000;
const QUIET_MS = 500;

interface Token {
  actorId: string;
  actorLink?: boolean;
  x: number;
  y: number;
}

/** The preview's world, cut down to its first hero and, in the next square, its first foe. */
async function duel(ruleset: PreviewRuleset): Promise<WorldSeed> {
  const { users = [], actors = [], scenes = [], settings } = await previewWorld("dist", ruleset);
  const scene = scenes[0] as { tokens: Token[]; grid: { size: number } };
  const [hero, foe] = [scene.tokens[0], scene.tokens.find(({ actorLink }) => !actorLink)];
  if (!hero || !foe) throw new Error(`The preview of ${ruleset} has no hero or no unlinked foe.`);
  return {
    users: users.slice(0, 2),
    actors: actors.filter((actor) => "_id" in actor && [hero.actorId, foe.actorId].includes(String(actor._id))),
    scenes: [{ ...scene, tokens: [hero, { ...foe, x: hero.x + scene.grid.size, y: hero.y }] }],
    settings,
  };
}

/** Status icons and the turn order follow a write by themselves. */
async function untilQuiet(table: Table): Promise<void> {
  for (let seen = -1; seen !== table.writeCount(); await sleep(QUIET_MS)) seen = table.writeCount();
}

async function played(ruleset: PreviewRuleset): Promise<World> {
  const table = await openTable({ generation: 13, world: await duel(ruleset) });
  try {
    const gm = await table.join("Gamemaster");
    const stuck = sleep(PLAY_LIMIT_MS, undefined, { ref: false }).then(() => {
      throw new Error(`Play in ${ruleset} is stuck, probably at a dialog.`);
    });
    await Promise.race([gm.evaluate(PLAY), stuck]);
    await untilQuiet(table);
    return table.snapshot();
  } finally {
    await table.close();
  }
}

/** One document to a line. */
function printed(world: World): string {
  const parts = Object.entries(world).map(([key, value]) => {
    const lines = Array.isArray(value) && value.map((document) => `\n${JSON.stringify(document)}`);
    return `"${key}": ${lines ? `[${lines.join(",")}]` : JSON.stringify(value)}`;
  });
  return `{\n${parts.join(",\n")}\n}\n`;
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !PREVIEW_RULESETS.includes(name));
if (unknown) throw new Error(`${unknown} is not one of ${PREVIEW_RULESETS.join(", ")}.`);
for (const ruleset of named.length ? named : PREVIEW_RULESETS) {
  const file = `test/fixtures/worlds/format-${FORMAT}/${ruleset}.json`;
  write(file, printed(await played(ruleset as PreviewRuleset)));
  console.log(file);
}
