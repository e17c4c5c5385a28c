import { Refusal } from "../../../../rules/core/index.ts";
import { differenceOf, isEmpty, undoing, type Difference } from "../../../../rules/core/transfer/difference.ts";
import type { DocumentChange } from "../../../../rules/core/transfer/plan.ts";
import type { Kind, Stored } from "../../../../rules/core/transfer/schema.ts";
import { replacement } from "../../adapter/compat.ts";
import { t } from "../../adapter/text.ts";
import { inWorld, KINDS, worldSchema, type Live } from "./sources.ts";

interface Writer {
  createDocuments(data: Stored[], options: object): Promise<unknown[]>;
  updateDocuments(updates: object[]): Promise<unknown[]>;
  deleteDocuments(ids: string[]): Promise<unknown[]>;
}

const KEEP_IDS = { keepId: true, keepEmbeddedIds: true };

/** The imports of this page's life, oldest first. */
const history: DocumentChange[][] = [];

const idOf = ({ _id = "" }: { _id?: string }): string => _id;

/** Foundry skips what a hook refuses, without an error. */
async function all<Entry>(entries: Entry[], write: (entries: Entry[]) => Promise<unknown[]>): Promise<void> {
  if (entries.length && (await write(entries)).length < entries.length) {
    throw new Refusal("XRPG.Transfer.stopped");
  }
}

function updatesFor(differences: Difference[]): object[] {
  return differences
    .filter(({ fields }) => fields.length)
    .map(({ after, fields }) => {
      const parts = fields.map(({ column: { path, shape }, to }) =>
        shape.kind === "keyed" ? replacement(path, to) : { [path]: to },
      );
      return Object.assign({ _id: after._id }, ...parts);
    });
}

async function writeEmbedded(parent: Live | undefined, { items, effects }: Difference): Promise<void> {
  if (!parent) throw new Refusal("XRPG.Transfer.moved");
  for (const [name, { added, removed }] of Object.entries({ Item: items, ActiveEffect: effects })) {
    await all(removed.map(idOf), (ids) => parent.deleteEmbeddedDocuments(name, ids));
    await all(structuredClone<object[]>(added), (data) => parent.createEmbeddedDocuments(name, data, { ...KEEP_IDS }));
  }
  await all(updatesFor(items.changed), (updates) => parent.updateEmbeddedDocuments("Item", updates));
  for (const item of items.changed) await writeEmbedded(parent.items?.get(idOf(item.after)), item);
}

async function writeKind(kind: Kind, steps: DocumentChange[]): Promise<void> {
  const writer: Writer = (kind === "Actor" ? Actor : Item).implementation;
  const created = steps.flatMap(({ before, after }) => (!before && after ? [structuredClone(after)] : []));
  const deleted = steps.flatMap(({ before, after }) => (before && !after ? [idOf(before)] : []));
  const changed = steps.flatMap(({ before, after }) =>
    before && after ? [differenceOf(before, after, worldSchema())] : [],
  );
  await all(created, (data) => writer.createDocuments(data, { ...KEEP_IDS }));
  await all(updatesFor(changed), (updates) => writer.updateDocuments(updates));
  for (const difference of changed) await writeEmbedded(inWorld(kind, idOf(difference.after)), difference);
  await all(deleted, (ids) => writer.deleteDocuments(ids));
}

async function write(steps: DocumentChange[]): Promise<void> {
  for (const kind of KINDS) {
    const own = steps.filter((step) => step.kind === kind);
    await writeKind(kind, own);
  }
}

function current({ kind, after }: DocumentChange): Stored | undefined {
  return after && inWorld(kind, idOf(after))?.toObject();
}

/** The steps as they really landed, with the defaults that Foundry filled in. */
function landed(steps: DocumentChange[]): DocumentChange[] {
  return steps.map((step) => ({ ...step, after: current(step) }));
}

function undoSteps(steps: DocumentChange[]): DocumentChange[] {
  return steps.flatMap((step) => undoing(step, current(step), worldSchema()) ?? []);
}

export function isChange({ before, after }: DocumentChange): boolean {
  return !before || !after || !isEmpty(differenceOf(before, after, worldSchema()));
}

/** Foundry has no transactions, so a failure takes back whatever had landed. */
export async function applyImport(steps: DocumentChange[]): Promise<void> {
  try {
    await write(steps);
  } catch (error) {
    await write(undoSteps(landed(steps)));
    const reason = error instanceof Refusal ? t(error.key, error.data) : String(error);
    throw new Refusal("XRPG.Transfer.failed", { reason });
  }
  history.push(landed(steps));
}

export function canUndo(): boolean {
  return history.length > 0;
}

/** Resolves to the names of the new documents that stay, because they have been edited since. */
export async function undoImport(): Promise<string[]> {
  const steps = history.at(-1) ?? [];
  await write(undoSteps(steps));
  history.pop();
  return steps.flatMap((step) => (step.before ? [] : (current(step)?.name ?? [])));
}
