import { applyChanges, type Change } from "../../../../rules/core/index.ts";
import type { ActionRoll } from "../../cards/action-roll.ts";
import { rollClassFor } from "../../cards/start-roll.ts";
import { modelOf } from "../../documents/write.ts";
import { aimingAt } from "../../history/participants.ts";
import { activeRuleset } from "../../rulesets/active-ruleset.ts";
import { cardTypeOf } from "../gm-tools/rolling.ts";
import { fault, makeActor, packActors, type Scenario } from "./bench.ts";
import { copyOf, drawn, firstAllowed, makeScene, place, post, press, requireNumber, rolled } from "./table.ts";
import type { Message, Placed } from "./table.ts";

/** Even an attack that wounds one time in ten fails all of these less than once in a billion runs. */
const SWINGS = 200;

/** The numbers that the roll would leave on the target, by path. */
function woundsOf({ card, play, outcome }: ActionRoll, { actor }: Placed): [string, number][] {
  const played = play && { ...play, outcome, id: foundry.utils.randomID() };
  const effects: Change[] = (played && !card.waiting?.(played) && card.effects?.(played)) || [];
  const own = effects.filter(({ target }) => target === actor.uuid);
  return [...applyChanges(modelOf(actor), own).writes].flatMap(([path, to]) =>
    typeof to === "number" ? [[path, to]] : [],
  );
}

/** Rolls an attack with one of the attacker's items until it wounds. Those that miss are never posted. */
async function woundingRoll(attacker: Placed, weapon: string, target: Placed): Promise<ActionRoll> {
  const Class = rollClassFor(cardTypeOf("attack"));
  for (let swing = 0; swing < SWINGS; swing++) {
    const roll = await rolled(aimingAt([target], () => Class.for(attacker.actor, weapon)));
    if (woundsOf(roll, target).length) return roll;
  }
  throw fault("neverWounds", { count: SWINGS });
}

/** All the system data of an actor and its items, in a form that can be compared. */
function stateOf(actor: Actor.Implementation | null): object {
  const { system, items = [] } = actor?.toObject() ?? {};
  return foundry.utils.flattenObject({ system, items: { ...items.map((item) => item.system) } });
}

function requireSame(actor: Actor.Implementation | null, before: object): void {
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(stateOf(actor)))];
  const field = [...was.keys(), ...is.keys()].find(
    (key) => JSON.stringify(was.get(key)) !== JSON.stringify(is.get(key)),
  );
  if (field) throw fault("changed", { field });
}

export const attack: Scenario = {
  name: "attack",
  steps() {
    let message: Message;
    let target: Placed;
    let wounds: [string, number][] = [];
    /** Each token's actor, and the actor that it was made from. */
    let watched: { actor(): Actor.Implementation | null; isBase: boolean; before: object }[] = [];
    const settled = async (action: string, stage: string): Promise<void> => {
      await press(message, action, stage);
      // A wound may bring a status, whose icon must be written before its scene is deleted.
      await target.actor.showStatuses();
    };
    return {
      async attack() {
        const [foe] = Object.entries(activeRuleset().actors).find(([, { traits }]) => !traits.hero) ?? [];
        const scene = await makeScene();
        target = await place(await makeActor(foe), scene, 1);
        const [attacker, roll] = await firstAllowed(await packActors(), async (entry) => {
          const token = await place(await copyOf(entry), scene);
          const weapons = token.actor.items.keys();
          return [token, await firstAllowed(weapons, (id) => woundingRoll(token, id, target))] as const;
        });
        watched = [attacker, target]
          .flatMap((token) => [
            { actor: () => token.actor, isBase: false },
            { actor: () => token.baseActor ?? null, isBase: true },
          ])
          .map((one) => ({ ...one, before: stateOf(one.actor()) }));
        wounds = woundsOf(roll, target);
        message = await post(roll);
        await drawn(message, ".xrpg-card h3");
      },
      async wound() {
        await settled("apply", "applied");
        for (const [path, expected] of wounds) requireNumber(modelOf(target.actor).read(path), expected);
        for (const { actor, isBase, before } of watched) if (isBase) requireSame(actor(), before);
      },
      async mend() {
        await settled("undo", "undone");
        for (const { actor, before } of watched) requireSame(actor(), before);
      },
    };
  },
};
