import { firingPhase, readiness, actionsInTurn, planOf } from "../../../rules/advanced/play.ts";
import { actingActor } from "../../shared/acting.ts";
import { combatantOf, fightOf } from "../../shared/combat/fight.ts";
import { writeField } from "../../shared/documents/write.ts";
import type { SheetClick } from "../../shared/sheets/panel.ts";
import { postDeed } from "../deed.ts";
import { DowntimeWindow } from "../downtime.ts";
import { figureOf, say, weaponOf } from "../models.ts";
import { settings } from "../settings.ts";
import { isOutOfPhase } from "../tracker/index.ts";

/** A-SLOW: puts an action into a slow weapon, and says when it will fire. */
function ready(actor: Actor.Implementation, ref: string): Promise<unknown> {
  const figure = figureOf(actor);
  const weapon = weaponOf(figure, ref);
  const [done, { actions }] = [readiness(figure, weapon) + 1, weapon.system];
  const lines = [say("Card.readied", { done, actions })];
  const combatant = combatantOf(actor);
  const slot = combatant?.combat && fightOf(combatant.combat).slot;
  if (settings().options.phases && figure.fight && slot?.stage && slot.id === combatant?.id) {
    const plan = planOf(actionsInTurn(figure.profile.rate, figure.fight.turn), figure.fight.plan);
    const phase = firingPhase(plan, slot.stage, actions - done + 1);
    lines.push(phase ? say("Card.fires", { phase }) : say("Card.firesLater"));
  }
  if (isOutOfPhase(actor)) lines.push(say("Card.outOfPhase"));
  const title = say("Card.readies", { name: weapon.name });
  return postDeed({
    actor: figure.who,
    title,
    img: weapon.img,
    text: lines.join(" "),
    aim: { kind: "ready", weapon: ref },
  });
}

/** Answers the sheet's own buttons, by `data-deed`. */
export function doDeed({ document, target, item }: SheetClick<Actor.Implementation>): Promise<unknown> {
  const { deed } = target.dataset;
  if (deed === "ready") return ready(actingActor(document), item?.id ?? "");
  if (deed === "downtime") return new DowntimeWindow(document).render({ force: true });
  return writeField(document, `conditions.${foundry.utils.randomID()}`, { name: say("Sheet.condition") });
}
