import { applyChanges, type Change, type Shape } from "../../../../rules/core/index.ts";
import { t } from "../../adapter/text.ts";
import type { ActionRoll } from "../../cards/action-roll.ts";
import { CardModel } from "../../cards/card-model.ts";
import { rollClassFor } from "../../cards/start-roll.ts";
import { modelOf } from "../../documents/write.ts";
import { aimingAt, participantOf } from "../../history/participants.ts";
import type { Askable } from "../../rulesets/ruleset.ts";
import { askables, refFor } from "../gm-tools/rolling.ts";
import { ChangesRoll, type ChangesFacts } from "../party/changes-card.ts";
import { fault, makeActor, packActors, type Scenario } from "./bench.ts";
import {
  copyOf,
  drawn,
  firstAllowed,
  makeScene,
  place,
  post,
  press,
  requireNumber,
  rolled,
  type Message,
} from "./table.ts";

function numbersIn(shape: Shape | undefined, path: string): string[] {
  if (shape?.kind !== "group") return shape?.kind === "number" ? [path] : [];
  return Object.entries(shape.fields).flatMap(([key, field]) => numbersIn(field, `${path}.${key}`));
}

/** A step of one to the first number that a card may move, which is usually health. */
function scratchOn(actor: Actor.Implementation): Change & { delta: number } {
  const model = modelOf(actor);
  const { changeable, shape } = model.definition;
  const scratch = changeable
    .flatMap((field) => numbersIn(shape.fields[field], field))
    .flatMap((path) => [-1, 1].map((delta) => ({ target: actor.uuid, path, delta })))
    .find((change) => applyChanges(model, [change]).landed.length);
  if (!scratch) throw fault("nothingToChange", { type: actor.type });
  return scratch;
}

/** The first roll of a kind that the rules let this actor make, whatever the GM has targeted. */
async function firstRoll({ card, refs }: Askable, actor: Actor.Implementation): Promise<ActionRoll> {
  return firstAllowed(await refs(), async ({ ref }) => {
    const own = await refFor(card, actor, ref);
    return aimingAt([], () => rollClassFor(card).for(actor, own));
  });
}

export const rolls: Scenario = {
  name: "rolls",
  steps: () => ({
    async roll() {
      // A ready-made actor, since in some games a blank one can roll nothing.
      const [entry] = await packActors();
      const actor = await (entry ? copyOf(entry) : makeActor());
      if (!askables().length) throw fault("nothingToRoll");
      for (const askable of askables()) {
        const { card } = askable;
        const Class = rollClassFor(card);
        const message = await post(await rolled(await firstRoll(askable, actor)));
        const [stored] = message.rolls;
        const isWhole = message.system instanceof CardModel && stored instanceof Class && Number.isFinite(stored.total);
        if (!isWhole) throw fault("rollLost", { type: card });
        await drawn(message, ".xrpg-card h3");
      }
    },
  }),
};

export const changes: Scenario = {
  name: "changes",
  steps() {
    let message: Message;
    let watched: { read(): unknown; before: number; delta: number }[] = [];
    const check = async (action: string, stage: string, times: number): Promise<void> => {
      await press(message, action, stage);
      for (const { read, before, delta } of watched) requireNumber(read(), before + delta * times);
    };
    return {
      async token() {
        const [alone, base] = [await makeActor(), await makeActor()];
        const token = await place(base, await makeScene());
        const rows = [alone, token.actor].map((actor) => ({
          who: participantOf(actor),
          notes: [],
          changes: [scratchOn(actor)],
        }));
        const { path, delta } = scratchOn(base);
        // A change to the token must leave the actor that it was made from alone.
        watched = [() => alone, () => token.actor, () => base].map((actor, index) => {
          const read = (): unknown => modelOf(actor()).read(path);
          return { read, before: Number(read()), delta: index < rows.length ? delta : 0 };
        });
        const title = t("XRPG.SelfCheck.title");
        const facts: ChangesFacts = { title, img: base.img ?? "", by: game.user.name, summary: "", seconds: 0, rows };
        message = await post(await rolled(ChangesRoll.of(facts, {})));
      },
      apply: () => check("apply", "applied", 1),
      undo: () => check("undo", "undone", 0),
    };
  },
};
