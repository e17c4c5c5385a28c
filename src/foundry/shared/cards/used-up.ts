// An entry that a card, a fight's step or time adds, another card or step may use up: a stun, say, by the victim's next
// action. Once the first is taken back, undoing the second must not bring the entry back.
import type { Change } from "../../../rules/core/index.ts";
import { changeTarget, placeOf, requireOwner } from "../changes.ts";
import { stateOf } from "../combat/fight.ts";
import { modelOf, requireSaved, type Writable } from "../documents/write.ts";
import { noteJob } from "../intents/queue.ts";
import { CardModel } from "./card-model.ts";

/** A card or a step, with what it has landed and the update that would store another list. */
interface Ledger {
  document: Pick<Writable, "isOwner" | "update">;
  landed: Change[];
  storing(landed: Change[]): object;
}

/** The latest first. */
function ledgers(): Ledger[] {
  const steps = game.combats.contents.flatMap((document) =>
    stateOf(document).steps.map((step, index): Ledger => ({
      document,
      landed: JSON.parse(step.landed),
      storing: (kept) => ({
        "system.steps": stateOf(document).steps.with(index, { ...step, landed: JSON.stringify(kept) }),
      }),
    })),
  );
  const models: unknown[] = game.messages.contents.map(({ system }) => system);
  const cards = models
    .filter((model) => model instanceof CardModel)
    .map(({ parent, landed }): Ledger => ({
      document: parent,
      landed,
      storing: (kept) => ({ "system.landed": kept }),
    }));
  return [...steps, ...cards].reverse();
}

/** Those that removed these entries, each with the rest of its changes. Only an entry's latest removal counts. */
function without(added: Change[]): Ledger[] {
  const sought = new Set(added.map(placeOf));
  return (sought.size ? ledgers() : []).flatMap((ledger) => {
    const landed = ledger.landed.filter((change) => !("remove" in change && sought.delete(placeOf(change))));
    return landed.length < ledger.landed.length ? { ...ledger, landed } : [];
  });
}

function isGone({ target, path }: Change): boolean {
  const document = changeTarget(target);
  return Boolean(document && modelOf(document).read(path) === undefined);
}

/** Takes back what has landed, by `undo`, and strikes its entries from whatever has used them up. */
export async function takeBack(landed: Change[], undo: () => Promise<Change[]>): Promise<void> {
  const gone = landed.filter((change) => "add" in change && isGone(change));
  for (const { document } of without(gone)) requireOwner(document);
  // On a second try, those that the first one removed are gone too.
  const removed = new Set((await undo()).map(placeOf));
  for (const { document, landed: kept, storing } of without(gone.filter((change) => !removed.has(placeOf(change))))) {
    await noteJob();
    requireSaved(await document.update(storing(kept)));
  }
}
