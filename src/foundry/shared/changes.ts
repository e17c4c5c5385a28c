import { land, Refusal, valueAt, type Change } from "../../rules/core/index.ts";
import { deletion } from "./compat.ts";
import { inheritedFrom, modelOf, requireSaved, storingUpdate, type Writable } from "./documents/write.ts";
import { notePlan, plannedFor } from "./intents/queue.ts";
import { ShapedModel } from "./models/shaped-model.ts";
import { worldDocument } from "./participants.ts";
import { SYSTEM_ID } from "./system.ts";

interface Receipt {
  id: string;
  landed: Change[];
}

interface Plan {
  landed: Change[];
  update?: object;
}

const RECEIPTS = `${SYSTEM_ID}.receipts`;
/** A receipt matters only until its request has been answered. */
const RECEIPTS_KEPT = 12;

export function changeTarget(uuid: string): Writable | undefined {
  const found = worldDocument(uuid) as Writable | null;
  return found?.system instanceof ShapedModel ? found : undefined;
}

/** Names the field that a change is to, among all documents. */
export function placeOf({ target, path }: Pick<Change, "target" | "path">): string {
  return `${target} ${path}`;
}

export function byTarget(changes: readonly Change[]): Map<string, Change[]> {
  const groups = new Map<string, Change[]>();
  for (const change of changes) {
    const own = groups.get(change.target);
    if (own) own.push(change);
    else groups.set(change.target, [change]);
  }
  return groups;
}

/** Without a GM, a player's own client carries out their requests, as far as they own what changes. */
export function requireOwner(document: Pick<Writable, "isOwner">): void {
  if (!document.isOwner) throw new Refusal("XRPG.Request.noGM");
}

function receiptsOf({ flags }: Writable): Receipt[] {
  return (valueAt(flags, RECEIPTS) as Receipt[] | undefined) ?? [];
}

/** `lost` has the place of each entry that the same request removes. */
function planFor(document: Writable, changes: Change[], id: string, lost: Set<string>): Plan {
  const model = modelOf(document);
  const receipts = receiptsOf(document);
  const earlier = receipts.find((receipt) => receipt.id === id);
  if (earlier) return earlier;
  const barred = changes.find(({ path }) => !model.definition.changeable.includes(path.split(".")[0] ?? ""));
  if (barred) throw new Refusal("XRPG.Change.noField", { field: barred.path });
  const { landed, writes } = land(model, changes);
  if (!landed.length) return { landed };
  requireOwner(document);
  const fields = [...writes].map(([path, value]) =>
    value === undefined && lost.has(placeOf({ target: String(inheritedFrom(document, path)?.uuid), path }))
      ? deletion(`system.${path}`)
      : storingUpdate(document, path, value),
  );
  const receipt = { [`flags.${RECEIPTS}`]: [...receipts, { id, landed }].slice(-RECEIPTS_KEPT) };
  return { landed, update: Object.assign(receipt, ...fields) };
}

/**
 * Makes changes, one write to each document, and returns what landed. All are checked before the first write.
 * Each write leaves a receipt under `id`, so a retry with that id finishes the rest and repeats nothing.
 * Changes to documents that no longer exist are skipped.
 */
export async function landChanges(given: readonly Change[], id: string): Promise<Change[]> {
  const changes = plannedFor(id) ?? given;
  const lost = new Set(changes.filter((change) => "remove" in change).map(placeOf));
  const plans = [...byTarget(changes)].flatMap(([uuid, own]) => {
    const document = changeTarget(uuid);
    return document ? [{ document, ...planFor(document, own, id, lost) }] : [];
  });
  if (plans.some(({ update }) => update)) await notePlan(id, changes);
  const writes = await Promise.allSettled(plans.map(({ document, update }) => update && document.update(update)));
  for (const write of writes) if (write.status === "rejected") throw write.reason;
  requireSaved(plans.every(({ document, update }) => !update || receiptsOf(document).some((one) => one.id === id)));
  return plans.flatMap(({ landed }) => landed);
}
