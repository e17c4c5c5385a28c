import { complete, formulaOf, group, list, number, recordedDice, Refusal, text } from "../../../rules/core/index.ts";
import type { Dice } from "../../../rules/core/index.ts";
import { audience } from "../cards/action-roll.ts";
import { throwFrom } from "../cards/throwing.ts";
import { requireOwner } from "../changes.ts";
import { rollModeFrom } from "../compat.ts";
import { defineIntent } from "../intents/socket.ts";
import { isSecret } from "../participants.ts";
import { render } from "../templates.ts";
import { t } from "../text.ts";
import { withoutLinks } from "../without-links.ts";
import { combatAt, fightOf, stateOf, turnOrder } from "./fight.ts";
import type { Fighter, Initiative } from "./turn-order.ts";

interface Result extends Initiative {
  id: string;
  rolls: Roll[];
}

function sideOf(fighter: Fighter): string {
  return turnOrder().side?.(fighter) ?? fighter.id;
}

async function rollFor(fighter: Fighter, allowInteractive: boolean): Promise<Result> {
  const { id, actor } = fighter;
  const rolls: Roll[] = [];
  const rule = (dice: Dice): Initiative => (actor ? turnOrder().initiative(actor, dice, fighter) : { value: 0 });
  const throws = await complete(rule, [], async (need) => {
    const roll = await new Roll(formulaOf(need.pool)).evaluate({ allowInteractive });
    rolls.push(roll);
    return throwFrom(roll, need);
  });
  return { id, rolls, ...rule(recordedDice(throws)) };
}

/** One message for all whom the players know. The others' rolls are posted nowhere: the GM has the tracker. */
async function announce(combat: Combat.Implementation, results: Result[]): Promise<void> {
  const shown = results.flatMap((result) => {
    const { actor, token, hidden, name } = combat.combatants.get(result.id) ?? {};
    return actor && !hidden && !token?.hidden && !isSecret(actor, token) ? [{ ...result, name }] : [];
  });
  if (!shown.length) return;
  const lines = shown.map(({ name, label, rating, value, rolls }) => ({
    who: name,
    stat: label && t(label),
    rating: rating ?? { base: value, modifiers: [] },
    result: value,
    formula: rolls.map(({ formula }) => formula).join(", "),
  }));
  await ChatMessage.create({
    speaker: { alias: t("XRPG.Fight.initiative") },
    content: withoutLinks(await render("shared/initiative", { lines })),
    sound: CONFIG.sounds.dice,
    rolls: shown.flatMap(({ rolls }) => rolls.map((roll) => JSON.stringify(roll))),
    ...audience(rollModeFrom()),
  });
}

/** Rolls once for each side among these combatants, and stores nothing. A newcomer takes their side's roll. */
async function rollSides(combat: Combat.Implementation, ids: string[], allowInteractive: boolean): Promise<Result[]> {
  const wanted = new Set(ids);
  const { fighters } = fightOf(combat);
  const chosen = fighters.filter(({ id }) => wanted.has(id));
  const standing = new Map(fighters.flatMap((one) => (one.initiative === null ? [] : [[sideOf(one), one.initiative]])));
  const results = new Map<string, Result>();
  for (const fighter of chosen.sort((a, b) => Number(!a.actor) - Number(!b.actor))) {
    const side = sideOf(fighter);
    const value = fighter.initiative === null ? standing.get(side) : undefined;
    if (results.has(side)) continue;
    results.set(
      side,
      value === undefined ? await rollFor(fighter, allowInteractive) : { id: fighter.id, value, rolls: [] },
    );
  }
  return [...results.values()];
}

/** A result goes to the whole side. On a clock, one who rolls late counts from now. */
async function store(combat: Combat.Implementation, results: { id: string; value: number }[]): Promise<void> {
  const { fighters } = fightOf(combat);
  const rolled = new Map(results.map(({ id, value }) => [id, value]));
  const values = new Map(fighters.filter(({ id }) => rolled.has(id)).map((one) => [sideOf(one), rolled.get(one.id)]));
  const system = "total" in turnOrder() ? { system: { time: stateOf(combat).clock } } : {};
  const updates = fighters
    .filter((fighter) => values.has(sideOf(fighter)))
    .map((fighter) => ({ _id: fighter.id, initiative: values.get(sideOf(fighter)), ...system }));
  for (const { _id } of updates) requireOwner(combat.combatants.get(_id) ?? { isOwner: false });
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates);
}

const resultsShape = group({ combat: text(), results: list(group({ id: text(), value: number(0) })) });

const requestInitiative = defineIntent("initiative", resultsShape, async ({ combat: id, results }, { sender }) => {
  const combat = combatAt(id);
  const isOwn = results.every((result) => combat.combatants.get(result.id)?.testUserPermission(sender, "OWNER"));
  if (!sender.isGM && !isOwn) throw new Refusal("XRPG.Fight.notYours");
  const isRepeat = results.some((result) => combat.combatants.get(result.id)?.initiative !== null);
  if (!sender.isGM && isRepeat) throw new Refusal("XRPG.Fight.rolled");
  await store(combat, results);
});

/** Rolls on this client, so that its user can throw real dice. */
export async function rollInitiative(combat: Combat.Implementation, ids: string[]): Promise<void> {
  const own = ids.filter((id) => combat.combatants.get(id)?.isOwner);
  const results = await rollSides(combat, own, rollModeFrom() !== "blind");
  if (!results.length) return;
  await requestInitiative({ combat: combat.id ?? "", results: results.map(({ id, value }) => ({ id, value })) });
  await announce(combat, results);
}

/** Rolls for everyone while a request is being carried out, when nothing may wait for a user. */
export async function rerollAll(combat: Combat.Implementation): Promise<void> {
  const results = await rollSides(combat, [...combat.combatants.keys()], false);
  await store(combat, results);
  await announce(combat, results);
}
