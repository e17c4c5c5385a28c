import { Redraws } from "../adapter/redraws.ts";
import { attempt } from "../adapter/text.ts";
import { onActorChange } from "../documents/changed.ts";
import { DEFEATED } from "../documents/statuses.ts";
import { currentTime } from "../history/states.ts";
import type { Feature } from "../rulesets/ruleset.ts";
import { settleClocks } from "./clock.ts";
import { XrpgCombat, XrpgCombatant } from "./documents.ts";
import { fighterModel, FightModel } from "./models.ts";
import { requestSettleFights } from "./requests.ts";
import { drawTracker } from "./tracker.ts";

const UNSETTLING = [
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
  "updateActor",
] as const;

let isSettling = false;
let isUnsettled = false;

/** However many changes arrive while one request is under way, one more follows it. */
async function settleFights(): Promise<void> {
  const { behind, lead } = currentTime();
  isUnsettled = game.user.isActiveGM && (game.combats.some(({ started }) => started) || Boolean(behind.length || lead));
  if (isSettling) return;
  isSettling = true;
  try {
    while (isUnsettled) {
      isUnsettled = false;
      await attempt(() => requestSettleFights({}));
    }
  } finally {
    isSettling = false;
  }
}

export const fights: Feature = {
  afterStep: settleClocks,
  init() {
    Object.assign(CONFIG.Combat, { documentClass: XrpgCombat });
    Object.assign(CONFIG.Combatant, { documentClass: XrpgCombatant });
    Object.assign(CONFIG.Combat.dataModels, { base: FightModel });
    Object.assign(CONFIG.Combatant.dataModels, { base: fighterModel() });
    Hooks.on("renderCombatTracker", (tracker, root) => void drawTracker(tracker.viewed, root));
  },
  ready() {
    for (const hook of UNSETTLING) Hooks.on(hook, () => void settleFights());
    for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
      Hooks.on(hook, ({ statuses }: ActiveEffect.Implementation) => void (statuses.has(DEFEATED.id) && settleFights()));
    // Foundry need not redraw the tracker for a change to an actor, but our notes and disguises depend on it.
    const redraws = new Redraws((tracker: typeof ui.combat) => tracker.render());
    onActorChange((actor) => void (game.combat?.getCombatantsByActor(actor).length && redraws.ask(ui.combat)));
    void settleFights();
  },
};
