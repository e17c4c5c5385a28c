import type { ActorEntity } from "../../../rules/core/index.ts";
import { leftOf, type Budget } from "../../../rules/core/ledger.ts";
import type { Panel } from "../sheets/panel.ts";
import { t } from "../text.ts";
import type { Builder } from "./builder.ts";
import { hasDraft, storedBuild } from "./stored.ts";

/** A budget's label with `One` added, where there is one, is its singular. */
export function pointsName({ label }: Budget, amount: number): string {
  return t(Math.abs(amount) === 1 && game.i18n.has(`${label}One`) ? `${label}One` : label);
}

export function budgetView(budget: Budget): object {
  const left = leftOf(budget);
  const caption = t(left < 0 ? "XRPG.Builder.over" : "XRPG.Builder.left", { points: pointsName(budget, left) });
  return { ...budget, amount: Math.abs(left), isOver: left < 0, caption };
}

interface BuilderHeader<System> {
  on: string[];
  /** The builder loads when it is opened: `() => import("./steps.ts")`. */
  load: () => Promise<{ builder: Builder<System> }>;
  /** Whether the sheet should invite its owner to build it. */
  isNew: (build: ActorEntity<System>) => boolean;
  /** Always in view on the sheet. */
  budgets?: (build: ActorEntity<System>) => Budget[];
}

/** Shows points left in a sheet's header, and answers `data-action="openBuilder"` anywhere on the sheet. */
export function builderHeader<System>({
  on,
  load,
  isNew,
  budgets,
}: BuilderHeader<System>): Panel<Actor.Implementation> {
  return {
    on,
    place: "header",
    order: 50,
    template: "shared/builder/header",
    partials: ["shared/builder/budgets"],
    context({ document, edit }) {
      const build = storedBuild<System>(document);
      const invitation = hasDraft(document) ? "resume" : isNew(build) && "invite";
      return {
        budgets: budgets?.(build).map(budgetView),
        isUrged: Boolean(invitation),
        button: (invitation || edit) && t(`XRPG.Builder.${invitation || "open"}`),
      };
    },
    actions: {
      async openBuilder({ document }) {
        const [{ BuilderWindow }, { builder }] = await Promise.all([import("./window.ts"), load()]);
        return BuilderWindow.open(document, builder);
      },
    },
  };
}
