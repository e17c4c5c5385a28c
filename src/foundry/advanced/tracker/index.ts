import { actionChanges, actionsLeft, actionsSpent, clearing, compareInitiative } from "../../../rules/advanced/play.ts";
import { deltas, initiativeOf, phasesOf, schedule, tallyShape, TURN_SECONDS } from "../../../rules/advanced/play.ts";
import type { Figure } from "../../../rules/advanced/play.ts";
import { total } from "../../../rules/core/index.ts";
import { combatantOf, fightOf } from "../../shared/combat/fight.ts";
import { seenFight } from "../../shared/combat/seen-fight.ts";
import type { Fight, Fighter, RoundOrder } from "../../shared/combat/turn-order.ts";
import { defineStepRequest } from "../../shared/history/requests.ts";
import { actingUser } from "../../shared/participants.ts";
import type { Feature } from "../../shared/ruleset.ts";
import { attempt } from "../../shared/text.ts";
import { BeingModel, figureOf, say, tallyOf } from "../models.ts";
import { settings } from "../settings.ts";
import { type Fields, planFor, placeShape } from "./plan.ts";

export function figureIn({ id, actor }: Fighter<Fields>, { combat }: Fight<Fields>): Figure | undefined {
  return actor?.system instanceof BeingModel
    ? { ...figureOf(actor), ...tallyOf(combat.combatants.get(id)) }
    : undefined;
}

/** A-PHASE: only a defence may be made in someone else's phase. */
export function isOutOfPhase(actor: Actor.Implementation): boolean {
  const { combat, id } = combatantOf(actor) ?? {};
  return Boolean(combat && settings().options.phases && seenFight(fightOf(combat), actingUser()).slot?.id !== id);
}

export const requestPlace = defineStepRequest("advancedPlace", placeShape, async (asked, sent) =>
  (await import("./phases.ts")).placeAction(asked, sent),
);

const turnOrder: RoundOrder<Fields> = {
  roundSeconds: TURN_SECONDS,
  rerolls: true,
  fields: { advanced: tallyShape },
  initiative({ system }, dice) {
    const rating = initiativeOf(
      system instanceof BeingModel ? total(system.profile.stats.initiative) : 0,
      settings(),
      dice,
    );
    return { rating, value: total(rating) };
  },
  compare: (a, b) => compareInitiative(a.initiative, b.initiative, settings()),
  // Asked between turns too, when the tally is empty and the turn's number is still the old one.
  canAct(actor) {
    if (!(actor.system instanceof BeingModel)) return true;
    const { health, rate } = actor.system.profile;
    return health.value > 0 && actionsSpent(figureOf(actor)) < rate.actions;
  },
  slots({ fighters, round }) {
    const plans = fighters.map((one) => ({ id: one.id, ...planFor(one, round) }));
    return schedule(plans, settings())
      .filter((one, nth, all) => one.fighter !== all[nth - 1]?.fighter || one.phase !== all[nth - 1]?.phase)
      .map(({ fighter: { id }, phase }) => ({ id, stage: phase, at: phase - 1 }));
  },
  /** Ending a phase uses its actions, whether or not they made a card. */
  turnEnds(fighter, fight) {
    const figure = figureIn(fighter, fight);
    if (!figure || !settings().options.phases || !actionsLeft(figure)) return [];
    const due = phasesOf(planFor(fighter, fight.round)).filter((phase) => phase <= (fight.slot?.stage ?? 0));
    return due.slice(actionsSpent(figure)).flatMap((_, nth) => actionChanges(figure, nth));
  },
  roundEnds: (fight) =>
    fight.fighters.flatMap((one) => {
      const figure = figureIn(one, fight);
      return [
        ...(figure ? clearing(figure, "spent") : []),
        ...deltas(one.uuid, { "advanced.plan": -one.system.advanced.plan }),
      ];
    }),
  title: ({ round, slot }) =>
    say(slot && settings().options.phases ? "Fight.phase" : "Fight.turn", { round, phase: slot?.stage ?? 0 }),
  notes: (fight) => (fighter) => {
    const figure = fight.round ? figureIn(fighter, fight) : undefined;
    if (!figure) return undefined;
    const [left, { actions }] = [actionsLeft(figure), planFor(fighter, fight.round)];
    const [first] = Object.values(fighter.system.advanced.readying);
    const name = fighter.actor?.items.get(first?.weapon ?? "")?.name ?? "";
    return { text: say(name ? "Fight.readying" : "Fight.left", { left, actions, name }), bar: left / (actions || 1) };
  },
  panel: {
    template: "advanced/phases",
    context: async (fight) => (await import("./phases.ts")).phaseGrid(fight),
    clicked: (action, { dataset: { id = "", phase } }, { combat }) =>
      requestPlace({ combat: combat.id ?? "", id, phase: Number(phase), waits: action === "wait" }),
  },
};

export const tracker: Feature = {
  turnOrder,
  api: {
    placeAction(actor: Actor.Implementation, phase: number): Promise<void> {
      const combatant = combatantOf(actor);
      return attempt(() =>
        requestPlace({ combat: combatant?.combat?.id ?? "", id: combatant?.id ?? "", phase, waits: false }),
      );
    },
  },
};
