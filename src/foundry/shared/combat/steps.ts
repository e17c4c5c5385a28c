import { inverse, Refusal, tidy, type Change } from "../../../rules/core/index.ts";
import { reverse, writeCard } from "../cards/card-intents.ts";
import { CardModel } from "../cards/card-model.ts";
import { landChanges } from "../changes.ts";
import { forgetExpiries } from "../time-log.ts";
import { currentOf, fightOf, slotKey, stateOf, turnOrder } from "./fight.ts";
import { rerollAll } from "./initiative.ts";
import type { Step } from "./models.ts";
import { followTotals, moveClock, writeFight } from "./position.ts";
import { nextSlot, turnKey } from "./seen-fight.ts";
import type { ClockOrder, Fight, RoundOrder } from "./turn-order.ts";

/** How far back a fight can step, beyond the turns of the present round. */
const STEPS_KEPT = 100;

/** Lands one part of a step under its own receipt. */
type Land = (part: string, changes?: Change[]) => Promise<void>;
type Arrival = { slot?: string; round?: number; initiatives?: string; ended?: string[] };

/** The latest card whose landed changes touch a combatant of this fight. */
function lastCard({ uuid }: Combat.Implementation): CardModel | undefined {
  const models: unknown[] = game.messages.contents.map(({ system }) => system);
  return models.findLast(
    (model): model is CardModel =>
      model instanceof CardModel && model.landed.some(({ target }) => target.startsWith(uuid)),
  );
}

/** Does something to a fight, and records it so that stepping back reverses it. */
export async function takeStep(combat: Combat.Implementation, act: (land: Land) => Promise<Arrival>): Promise<void> {
  const { slot, clock, steps, ended, revision } = stateOf(combat);
  const before = { round: combat.round, slot, clock, lastCard: lastCard(combat)?.parent.timestamp ?? 0 };
  const landed: Change[] = [];
  const arrival = await act(async (part, changes = []) => {
    landed.push(...(await landChanges(changes, `${combat.id}-${revision}-${part}`)));
  });
  const step: Step = { ...before, landed: JSON.stringify(landed), initiatives: arrival.initiatives ?? "[]" };
  const order = turnOrder();
  const isPlayed = ({ round }: Step): boolean => "roundSeconds" in order && round === before.round;
  const kept = steps.filter((old, index) => index > steps.length - STEPS_KEPT || isPlayed(old));
  const next = {
    slot: arrival.slot ?? slot,
    ended: arrival.ended ?? ended,
    steps: [...kept, step],
    revision: revision + 1,
  };
  await writeFight(combat, next, arrival.round);
  if ("total" in order) await followTotals(combat, order);
}

async function nextInRound(fight: Fight, order: RoundOrder, land: Land, skipsRest: boolean): Promise<Arrival> {
  const { combat } = fight;
  let { round } = fight;
  let slot = round && !skipsRest ? nextSlot(fightOf(combat)) : undefined;
  let initiatives: string | undefined;
  if (!slot) {
    if (round) await land("round", order.roundEnds?.(fightOf(combat)));
    await moveClock(combat, round * order.roundSeconds);
    if (round && order.rerolls) {
      initiatives = JSON.stringify(fight.fighters.map(({ id, initiative }) => ({ _id: id, initiative })));
      await rerollAll(combat);
    }
    slot = nextSlot(fightOf(combat, ++round));
  }
  if (slot) await moveClock(combat, tidy((round - 1) * order.roundSeconds + (slot.at ?? 0)));
  const arrived = { ...fightOf(combat, round), slot };
  const starting = currentOf(arrived);
  if (starting) await land("start", order.turnStarts?.(starting, arrived));
  return { round, slot: slotKey(slot), initiatives };
}

/** To pass is to wait, in whole seconds, until someone else is first. A wait for a hidden foe would show. */
async function nextOnClock(fight: Fight, order: ClockOrder, land: Land): Promise<Arrival> {
  const isHidden = ({ id }: { id: string }): boolean => Boolean(fight.combat.combatants.get(id)?.hidden);
  const first = currentOf(fight);
  const second =
    first && fight.fighters.find((one) => one.able && one !== first && (isHidden(first) || !isHidden(one)));
  if (fight.round && first) {
    const gap = second ? order.total(second) - order.total(first) : 0;
    await land("wait", [{ target: first.uuid, path: "time", delta: Math.floor(gap) + 1 }]);
  } else if (fight.round) await moveClock(fight.combat, fight.clock + 1);
  return { round: 1 };
}

/** Begins the fight or ends a turn; with `skipsRest`, the round too. A turn yet to come is passed when it does. */
export async function stepForward(fight: Fight, skipsRest = false): Promise<void> {
  const [order, { combat }] = [turnOrder(), fight];
  const { ended, slot } = stateOf(combat);
  const isEarly = "roundSeconds" in order && fight.slot && slotKey(fight.slot) !== slot;
  await takeStep(combat, async (land) => {
    const ending = currentOf(fight);
    if (ending && fight.round === combat.round) await land("end", order.turnEnds?.(ending, fight));
    if (isEarly) return { ended: [...ended, turnKey(fight)].slice(-STEPS_KEPT) };
    return "total" in order ? nextOnClock(fight, order, land) : nextInRound(fight, order, land, skipsRest);
  });
  const arrived = fightOf(combat);
  if (ended.includes(turnKey(arrived))) await stepForward(arrived);
}

/** Keeps the turn right after anything about the fighters has changed. */
export async function settle(combat: Combat.Implementation): Promise<void> {
  if (!combat.started) return;
  const [order, fight] = [turnOrder(), fightOf(combat)];
  if ("total" in order) return followTotals(combat, order);
  if (!fight.slot && (stateOf(combat).slot || nextSlot(fight))) return stepForward(fight);
  return writeFight(combat, {});
}

/** Takes back the last thing that happened: a step, or a card that has spent a fighter's time or actions since. */
export async function stepBack(combat: Combat.Implementation): Promise<void> {
  const { steps, revision } = stateOf(combat);
  const step = steps.at(-1);
  const card = lastCard(combat);
  if (!step) throw new Refusal("XRPG.Fight.noEarlier");
  if (card && card.parent.timestamp > step.lastCard) {
    await writeCard(card, await reverse(card, "undone"));
    await writeFight(combat, { revision: revision + 1 });
  } else {
    const landed: Change[] = JSON.parse(step.landed);
    const initiatives: { _id: string }[] = JSON.parse(step.initiatives);
    const restored = initiatives.filter(({ _id }) => combat.combatants.has(_id));
    await moveClock(combat, step.clock);
    const { takeBack } = await import("../cards/used-up.ts");
    await takeBack(landed, () => landChanges(inverse(landed), `${combat.id}-${revision}-back`));
    await forgetExpiries(landed);
    if (restored.length) await combat.updateEmbeddedDocuments("Combatant", restored);
    const earlier = { slot: step.slot, ended: [], steps: steps.slice(0, -1), revision: revision + 1 };
    await writeFight(combat, earlier, step.round);
    // The turn of a combatant who has since been removed is passed over.
    if ("roundSeconds" in turnOrder() && step.round && !fightOf(combat).slot && steps.length > 1)
      await stepBack(combat);
  }
  await settle(combat);
}
