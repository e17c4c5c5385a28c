import { valueAt, type PlainActor, type PlainDocument } from "../../../rules/core/index.ts";
import { withItem, withoutItem } from "../../../rules/core/ledger-edits.ts";
import type { Problem } from "../../../rules/core/ledger.ts";
import { rulesetOf } from "../rulesets/ruleset.ts";
import { UPGRADING } from "./migration/entries.ts";
import { underWay, wholeTurn } from "./queue.ts";
import { isSettled, storedDocument, type ActorOrItem } from "./stored.ts";
import { modelOf } from "./write.ts";

/** What costs points in one game, and what only its GM decides. Paths are within the system data. */
export interface PointRules {
  /** The fields of an actor that cost points. */
  bought: string[];
  /** The fields of an actor that only a GM changes. */
  awarded: string[];
  /** Awards that share a field with what a player writes. */
  awardsOf?(actor: PlainDocument): unknown;
  /** The item subtypes that cost points, each with the fields that only a GM changes. */
  prices: Record<string, string[]>;
  /** The item subtypes that only a GM gives or takes. */
  granted?: string[];
  /** Priced items that are stored within an item. */
  partsOf?(item: PlainDocument): Pick<PlainDocument, "type" | "system">[];
  /** Why a purchase is barred, if it is. */
  barOf?(before: PlainActor, after: PlainActor): Problem | undefined | Promise<Problem | undefined>;
}

/** An item with its changes, or with `null` if it is deleted. */
export type ItemWrite = [item: Item.Implementation, changes: object | null];

export function pointRulesOf(type: string): PointRules | undefined {
  return rulesetOf(type)?.features.find(({ points }) => points)?.points;
}

/** Whether this user may not change a field of an actor or item. */
export function isLeftToGM(type: string, path: string): boolean {
  const rules = game.user.isGM ? undefined : pointRulesOf(type);
  return Boolean(rules && (rules.prices[type] ?? rules.awarded).includes(path));
}

function isChecked(options: object): boolean {
  return !isSettled(options) && !(UPGRADING in options);
}

export function isPricedItem(type: string, options: object): boolean {
  return isChecked(options) && pointRulesOf(type)?.prices[type] !== undefined;
}

export function isPricedUpdate(type: string, changes: object, options: object): boolean {
  const rules = pointRulesOf(type);
  if (!rules || !isChecked(options)) return false;
  const fields = [...rules.bought, ...rules.awarded].map((path) => path.split(".")[0]);
  return Object.entries(changes).some(([key, value]) =>
    (key === "system" ? Object.keys(value ?? {}) : [key.replace(/^system\./, "")]).some((path) =>
      fields.includes(path.split(".")[0]),
    ),
  );
}

/** Sends a write. One that is priced waits for those before it, so that it is judged by the points that they leave. */
export function send<Result>(payer: ActorOrItem, isPriced: boolean, write: () => Promise<Result>): Promise<Result> {
  return isPriced ? wholeTurn(payer, write) : underWay(payer, write());
}

/** A document as an update would leave it. */
export function updated<System>(document: ActorOrItem, changes: object): PlainDocument<System> {
  const copy = modelOf(document).clone();
  copy.updateSource(foundry.utils.deepClone(valueAt(changes, "system") ?? {}));
  return { ...storedDocument(document), system: copy._source as System };
}

/** An actor as writes to its items would leave it. A new item has no id until the server gives it one. */
export function withWrites<Build extends PlainActor>(before: Build, writes: ItemWrite[]): Build {
  return writes.reduce((build, [item, changes], nth) => {
    const id = item.id ?? `new${nth}`;
    return changes ? withItem(build, { ...updated(item, changes), id }) : withoutItem(build, id);
  }, before);
}
