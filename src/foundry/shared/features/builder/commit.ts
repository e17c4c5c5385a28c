import { isRecord, Refusal, type PlainDocument } from "../../../../rules/core/index.ts";
import { draftBetween } from "../../../../rules/core/ledger-draft.ts";
import type { Edits } from "../../../../rules/core/ledger-edits.ts";
import { deletion, replacement } from "../../adapter/compat.ts";
import { itemModelOf } from "../../documents/shapes.ts";
import { creationData, DRAFT_PATH, hasDraft, problemText, SETTLED } from "../../documents/stored.ts";
import { requireSaved } from "../../documents/write.ts";
import type { BuilderDraft } from "./draft.ts";

function updateOf(edits: Edits): object {
  const parts = Object.entries(edits).map(([path, value]) =>
    isRecord(value) ? replacement(path, value) : { [path]: value },
  );
  return Object.assign({}, ...parts);
}

/** A token that was still like its actor stays so. */
function tokenUpdate({ name, img, prototypeToken: token }: Actor.Implementation, edits: Edits): object {
  return {
    ...("name" in edits && token.name === name && { "prototypeToken.name": edits.name }),
    ...("img" in edits && token.texture.src === img && { "prototypeToken.texture.src": edits.img }),
  };
}

/** A module can veto any one item. The rest are then taken back. */
async function createAll(actor: Actor.Implementation, batches: PlainDocument[][]): Promise<void> {
  for (const batch of batches) {
    const data = batch.map((item) => ({ ...creationData(item), _id: item.id }));
    await actor.createEmbeddedDocuments("Item", data, { ...SETTLED, keepId: true });
    const refused = batch.find(({ id }) => !actor.items.has(id));
    if (!refused) continue;
    const made = batches.flat().flatMap(({ id }) => (actor.items.has(id) ? [id] : []));
    await actor.deleteEmbeddedDocuments("Item", made, { ...SETTLED });
    throw new Refusal("XRPG.Builder.notAdded", { name: refused.name });
  }
}

/**
 * Writes a legal draft to its actor. Foundry has no transactions, so the draft goes only with the last write: if the
 * connection drops before that, finishing again does the rest and repeats nothing.
 */
export async function commitDraft({ actor, builder, base, build, problems }: BuilderDraft): Promise<void> {
  if (problems[0]) throw new Refusal("XRPG.Builder.unfinished", { reason: problemText(problems[0]) });
  const { edits, added, changed, removed } = draftBetween(base, builder.finish?.(build, base) ?? build);
  const singles = added.filter(({ type }) => itemModelOf(type).traits.single);
  // Where an actor has one at most, the new item deletes the old one itself, so it goes in last.
  const replaced = (id: string): boolean => singles.some(({ type }) => type === actor.items.get(id)?.type);
  const deleted = removed.filter((id) => !replaced(id));
  await createAll(actor, [added.filter((item) => !singles.includes(item)), singles]);
  const updates = Object.entries(changed).map(([_id, itemEdits]) => ({ _id, ...updateOf(itemEdits) }));
  await actor.updateEmbeddedDocuments("Item", updates, { ...SETTLED });
  await actor.deleteEmbeddedDocuments("Item", deleted, { ...SETTLED });
  await actor.update({ ...updateOf(edits), ...tokenUpdate(actor, edits), ...deletion(DRAFT_PATH) }, { ...SETTLED });
  requireSaved(!hasDraft(actor));
}
