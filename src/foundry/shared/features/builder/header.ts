import type { PlainActor } from "../../../../rules/core/index.ts";
import type { Budget } from "../../../../rules/core/ledger.ts";
import { t } from "../../adapter/text.ts";
import { hasDraft, storedBuild } from "../../documents/stored.ts";
import type { Panel } from "../../sheets/panel.ts";
import { budgetView } from "./budgets.ts";
import type { Builder } from "./builder.ts";

interface BuilderHeader<System> {
  on: string[];
  /** The builder loads when it is opened: `() => import("./steps.ts")`. */
  load: () => Promise<{ builder: Builder<System> }>;
  /** Whether the sheet should invite its owner to build it. */
  isNew: (build: PlainActor<System>) => boolean;
  /** Always in view on the sheet. */
  budgets?: (build: PlainActor<System>) => Budget[];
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
