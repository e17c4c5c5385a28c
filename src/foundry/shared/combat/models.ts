import { group, list, number, text, type Change, type Data } from "../../../rules/core/index.ts";
import { ShapedModel, withShape } from "../models/shaped-model.ts";
import { rulesets } from "../ruleset.ts";
import { t } from "../text.ts";

/** How the fight stood before a step, and what the step did. */
const stepShape = group({
  round: number(0),
  slot: text(),
  clock: number(0),
  /** The timestamp of the latest card that had changed a combatant. */
  lastCard: number(0),
  /** A list of changes, as JSON. */
  landed: text("[]"),
  /** The initiatives that a new round replaced, as JSON. */
  initiatives: text("[]"),
});
export type Step = Data<typeof stepShape>;

const fightShape = group({
  clock: number(0),
  /** Whose turn it is, as `<combatant id>.<stage>`. Foundry's own `turn` is an index, and follows this. */
  slot: text(),
  /** Who could act when the clock last moved. */
  ready: list(text()),
  /** Who has dropped out of `ready`, with their own time and the sum of everyone's spent time just after. */
  fallen: list(group({ id: text(), at: number(0), spent: number(0) })),
  /** The turns that players ended while the fight was still at a hidden fighter's, so that they need not wait. */
  ended: list(text()),
  steps: list(stepShape),
  /** Counts steps either way, so that a second click on one turn does nothing. */
  revision: number(0),
});

export class FightModel extends withShape(ShapedModel, fightShape) {}

/** Has every ruleset's fields, so that a fight outlives a change of ruleset. */
export function fighterModel(): unknown {
  const added = rulesets().flatMap(({ features }) => features.map(({ turnOrder }) => turnOrder?.fields));
  const fields = Object.assign({ time: number(0) }, ...added);
  return class extends withShape(ShapedModel, group(fields)) {
    static override changeable = Object.keys(fields);

    override describe(change: Change, { known }: { known: boolean }): string | undefined {
      const isTime = known && change.path === "time" && "delta" in change;
      return isTime ? t("XRPG.Fight.takes", { seconds: change.delta }) : undefined;
    }
  };
}
