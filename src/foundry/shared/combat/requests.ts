import { choice, flag, group, number, Refusal, text } from "../../../rules/core/index.ts";
import { defineIntent } from "../intents/socket.ts";
import { combatAt, currentOf, fightOf, stateOf } from "./fight.ts";
import { seenFight } from "./seen-fight.ts";
import { settle, stepBack, stepForward, takeStep } from "./steps.ts";

/** A day: a longer wait is no part of a fight. */
export const spentShape = number(1, { min: 0.001, max: 86_400 });

const WAYS = ["nextTurn", "nextRound", "previousTurn", "previousRound"] as const;
export type Way = (typeof WAYS)[number];

/** The fight, unless it has moved on since the sender looked at it. */
function unchanged({ combat: id, revision }: { combat: string; revision: number }): Combat.Implementation | undefined {
  if (!game.user.isGM) throw new Refusal("XRPG.Request.noGM");
  const combat = combatAt(id);
  return stateOf(combat).revision === revision ? combat : undefined;
}

function requireOwn(combat: Combat.Implementation, id: string | undefined, sender: User.Stored): void {
  if (sender.isGM || combat.combatants.get(id ?? "")?.testUserPermission(sender, "OWNER")) return;
  throw new Refusal("XRPG.Fight.notYours");
}

const about = { combat: text(), revision: number(0) };

export function aboutFight(combat: Combat.Implementation): { combat: string; revision: number } {
  return { combat: combat.id ?? "", revision: stateOf(combat).revision };
}

/** A player may only end a turn of their own. */
export const requestStep = defineIntent("step", group({ ...about, way: choice("", WAYS) }), async (ask, { sender }) => {
  const combat = unchanged(ask);
  if (!combat) return;
  const { way } = ask;
  const fight = seenFight(fightOf(combat), sender);
  requireOwn(combat, way === "nextTurn" ? currentOf(fight)?.id : undefined, sender);
  if (way.startsWith("next")) return stepForward(fight, way === "nextRound");
  const { round } = combat;
  const isInRound = (): boolean => way === "previousRound" && round > 1 && combat.round === round;
  do await stepBack(combat);
  while (isInRound());
});

const spendShape = group({ ...about, combatant: text(), everyone: flag(), seconds: spentShape });

/** Adds to a time total, as a step. */
export const requestSpend = defineIntent("spend", spendShape, async (ask, { sender }) => {
  const combat = unchanged(ask);
  if (!combat) return;
  requireOwn(combat, ask.everyone ? undefined : ask.combatant, sender);
  const spending = fightOf(combat).fighters.filter(({ id, able }) => (ask.everyone ? able : id === ask.combatant));
  const changes = spending.map(({ uuid }) => ({ target: uuid, path: "time", delta: ask.seconds }));
  await takeStep(combat, (land) => land("spend", changes).then(() => ({})));
});

export const requestSettleFights = defineIntent("settleFights", group({}), async (_, { sender }) => {
  if (sender.isGM) for (const combat of game.combats) await settle(combat);
});
