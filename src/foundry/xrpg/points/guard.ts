import { conform, valueAt, type Entity } from "../../../rules/core/index.ts";
import { withItem, withoutItem } from "../../../rules/core/ledger-edits.ts";
import { purchasesBetween, type Line, type Purchase } from "../../../rules/core/ledger.ts";
import type { Character } from "../../../rules/xrpg/points/character.ts";
import { linesOf } from "../../../rules/xrpg/points/lines.ts";
import { barOf } from "../../../rules/xrpg/points/problems.ts";
import { logEntryShape, type LogEntry } from "../../../rules/xrpg/points/shapes.ts";
import { isSettled, problemText, SETTLED, storedBuild, storedEntity } from "../../shared/builder/stored.ts";
import { modelOf } from "../../shared/documents/write.ts";
import type { SheetDocument } from "../../shared/sheets/panel.ts";
import { notify } from "../../shared/text.ts";
import { priceTable } from "../abilities/prices.ts";
import { campaign, isLocked } from "./campaign.ts";

export const CHARACTER = "xrpgCharacter";
const PRICED = ["xrpgRace", "xrpgAbility", "xrpgProficiency"];
const WATCHED = ["attributes", "speeds", "points.floating"];

/** Carries an item's purchases from the check before a write to the log after it. */
interface Carrying {
  xrpgBought?: Record<string, Purchase[]>;
}

/** Entries to add to a log, dated now. */
export function logged(entries: Partial<LogEntry>[]): Record<string, LogEntry> {
  const dated = entries.map((entry) => conform(logEntryShape, { ...entry, at: Date.now() }));
  return Object.fromEntries(dated.map((entry) => [foundry.utils.randomID(), entry]));
}

/** A race is priced but not logged, so that one which is removed leaves no trace. */
export function purchasesOf(before: Character, after: Character): Purchase[] {
  const prices = priceTable.get();
  const bought = (owner: Character): Line[] => linesOf(owner, prices).filter(({ category }) => category !== "race");
  return purchasesBetween(bought(before), bought(after));
}

/** Tells the user why not. */
function allows(before: Character, after: Character): boolean {
  const problem = barOf(before, after, campaign(), isLocked());
  if (problem) notify("warn", "XRPG.Builder.barred", { reason: problemText(problem) });
  return !problem;
}

/** The character that pays for a write to this item, if one does. */
function payerFor({ actor, type }: Item.Implementation, options: object): Character | undefined {
  const isPaid = actor?.type === CHARACTER && !actor.pack && PRICED.includes(type) && !isSettled(options);
  return isPaid ? storedBuild(actor) : undefined;
}

function record({ actor }: Item.Implementation, purchases: Purchase[] = []): void {
  if (purchases.length > 0) void actor?.update({ system: { points: { log: logged(purchases) } } }, { ...SETTLED });
}

/** A document as an update would leave it. */
function updated<System>(document: SheetDocument, changes: object): Entity<System> {
  const copy = modelOf(document).clone();
  copy.updateSource(foundry.utils.deepClone(valueAt(changes, "system") ?? {}));
  return { ...storedEntity(document), system: copy._source as System };
}

function checkActorUpdate(actor: Actor.Implementation, changes: object, options: object): boolean {
  const isWatched = WATCHED.some((path) => valueAt(changes, `system.${path}`));
  if (actor.type !== CHARACTER || actor.pack || !isWatched || isSettled(options)) return true;
  const before: Character = storedBuild(actor);
  const after: Character = { ...before, ...updated(actor, changes) };
  if (!allows(before, after)) return false;
  for (const [key, entry] of Object.entries(logged(purchasesOf(before, after))))
    foundry.utils.setProperty(changes, `system.points.log.${key}`, entry);
  return true;
}

function edited(build: Character, item: Item.Implementation, changes: object | null, id = item.id ?? ""): Character {
  return changes ? withItem(build, { ...updated(item, changes), id }) : withoutItem(build, id);
}

/** X-COST: items that are written together are paid for together, and all are refused or none. */
export function allowsItems(writes: [Item.Implementation, object | null][], options: object): boolean {
  const priced = writes.filter(([{ type }]) => PRICED.includes(type));
  const before = priced[0] && payerFor(priced[0][0], options);
  if (!before) return true;
  // A new item has no id until the server gives it one.
  const after = priced.reduce(
    (build, [item, changes], nth) => edited(build, item, changes, item.id ?? `new${nth}`),
    before,
  );
  return allows(before, after);
}

function carry(item: Item.Implementation, changes: object | null, options: object): void {
  const before = payerFor(item, options);
  const carrying: Carrying = options;
  if (!before) return;
  carrying.xrpgBought = { ...carrying.xrpgBought, [item.id ?? ""]: purchasesOf(before, edited(before, item, changes)) };
}

function recordCarried(item: Item.Implementation, options: object, userId: string): void {
  const carrying: Carrying = options;
  if (userId === game.user.id) record(item, carrying.xrpgBought?.[item.id ?? ""]);
}

/** X-COST: checks and logs every write that spends or returns points, however it was made. */
export function guardPoints(): void {
  Hooks.on("preUpdateActor", checkActorUpdate);
  Hooks.on("preUpdateItem", carry);
  Hooks.on("preDeleteItem", (item, options) => carry(item, null, options));
  Hooks.on("updateItem", (item, _, options, userId) => recordCarried(item, options, userId));
  Hooks.on("deleteItem", recordCarried);
  Hooks.on("createItem", (item, options, userId) => {
    const after = userId === game.user.id && payerFor(item, options);
    if (after) record(item, purchasesOf(withoutItem(after, item.id ?? ""), after));
  });
}
