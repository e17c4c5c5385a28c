import { Refusal, valueAt, type ActorEntity } from "../../../rules/core/index.ts";
import { withField } from "../../../rules/core/ledger-edits.ts";
import { leftOf } from "../../../rules/core/ledger.ts";
import { documentsIn } from "../documents/packs.ts";
import { ActorModel } from "../models/actor-model.ts";
import { byName, t } from "../text.ts";
import type { Block } from "./builder.ts";
import { copyOf, plainText } from "./catalogue.ts";
import { REVIEW, type Desk } from "./desk.ts";
import { problemText, storedBuild } from "./stored.ts";

export interface Option {
  name: string;
  img?: string;
  /** A large figure, such as a pool of points. */
  figure?: string;
  text?: string;
  warning?: string;
  chosen?: boolean;
  /** Why it cannot be chosen. */
  barred?: string;
  /** Usually `desk.take(...)` or `desk.roll(...)`. */
  choose(): unknown;
}

/** Cards to choose from, under a heading that is a translation key. */
export function options<System>(
  heading: string,
  optionsOf: (desk: Desk<System>) => Option[] | Promise<Option[]>,
): Block<System> {
  return {
    template: "shared/builder/options",
    context: async (desk) => ({ heading: t(heading), options: await optionsOf(desk) }),
    actions: {
      async choose(desk, { index }) {
        const option = (await optionsOf(desk))[Number(index)];
        if (option?.barred) throw new Refusal("XRPG.Builder.barred", { reason: option.barred });
        return option?.choose();
      },
    },
  };
}

interface ReadyMade {
  /** The id of an Actor pack. */
  pack: string;
  /** What to copy from the system data. */
  paths: string[];
  /** The subtypes of the items that give way to the ready character's. The actor keeps its others. */
  replaces: string[];
}

function adopted<System>(desk: Desk<System>, ready: Actor.Implementation, from: ReadyMade): ActorEntity<System> {
  const { actor, base, build } = desk;
  const { system, img } = storedBuild(ready);
  const kept = build.items.filter(({ id, type }) => actor.items.has(id) && !from.replaces.includes(type));
  const isBlank = actor.system instanceof ActorModel && base.img === actor.system.traits.img;
  return {
    ...from.paths.reduce((copy, path) => withField(copy, path, valueAt(system, path)), build),
    img: isBlank ? img : build.img,
    items: [...kept, ...ready.items.map((item) => copyOf(item.toObject()))],
  };
}

/** Ready characters. A click copies one into the draft and goes to the review. */
export function readyMade<System>(from: ReadyMade): Block<System> {
  return options("XRPG.Builder.ready", async (desk) => {
    const documents = await documentsIn([game.packs.get(from.pack)], Actor.implementation);
    return documents
      .filter(({ type }) => type === desk.actor.type)
      .sort(byName)
      .map((ready) => {
        const next = adopted(desk, ready, from);
        const problem = desk.builder.problems(next, desk.base).find(({ pending }) => !pending);
        const spent = desk.builder.budgets(next).filter((budget) => leftOf(budget) !== budget.total);
        return {
          name: ready.name,
          img: ready.img ?? "",
          figure: spent
            .map(({ spent: amount, label }) => t("XRPG.Builder.amount", { amount, points: t(label) }))
            .join(", "),
          text: plainText(valueAt(ready.system, "description"), true),
          warning: problem && problemText(problem),
          choose: () =>
            desk.save(
              next,
              REVIEW,
              desk.steps.map(({ id }) => id),
            ),
        };
      });
  });
}
