import type { PlainDocument } from "../../../rules/core/index.ts";
import { bloodlineSwap } from "../../../rules/d4/builder.ts";
import type { ActorData, Bloodline } from "../../../rules/d4/index.ts";
import { serial } from "../../shared/adapter/serial.ts";
import { notify } from "../../shared/adapter/text.ts";
import { offersOf } from "../../shared/documents/catalogue.ts";
import { creationData, storedDocument } from "../../shared/documents/stored.ts";

type Gifts = Pick<Bloodline, "traitKeys" | "languages">;

interface Swap {
  remove: string[];
  add: PlainDocument[];
  /** Keys that no item has which this user can read. */
  missing: string[];
}

/** D-BLOOD: what goes and what comes with a new bloodline. A world's item wins over a pack's with the same key. */
export async function swapFor(owner: Pick<ActorData, "items">, gifts: Gifts, reader: object = {}): Promise<Swap> {
  const { remove, traits, languages } = bloodlineSwap(owner, gifts);
  const offers = await offersOf<{ key: string }>(["d4Trait", "d4Language"], reader);
  const swap: Swap = { remove, add: [], missing: [] };
  for (const [type, keys] of Object.entries({ d4Trait: traits, d4Language: languages })) {
    for (const key of keys) {
      const fitting = offers.filter(({ item }) => item.type === type && item.system.key === key);
      const offer = fitting.find(({ uuid }) => uuid.startsWith("Item.")) ?? fitting[0];
      if (offer) swap.add.push(offer.item);
      else swap.missing.push(key);
    }
  }
  return swap;
}

const inTurn = serial();

/** Answers a bloodline's coming or going. `others` are the actor's other items at that moment. */
export function followBloodline(
  actor: Actor.Implementation,
  bloodline: Item.Implementation,
  others: Item.Implementation[],
): Promise<void> {
  return inTurn(async () => {
    const isBloodline = ({ type }: { type: string }): boolean => type === bloodline.type;
    const isOwned = actor.items.has(bloodline.id ?? "");
    // One that gave way to another has been dealt with already.
    if (!isOwned && others.some(isBloodline)) return;
    const old = isOwned ? others.filter(isBloodline) : [bloodline];
    const items = [...old, ...actor.items.filter((item) => !isBloodline(item))].map((item) => storedDocument(item));
    const gifts = isOwned ? storedDocument<Gifts>(bloodline).system : { traitKeys: [], languages: [] };
    const { remove, add, missing } = await swapFor({ items }, gifts);
    const going = remove.filter((id) => actor.items.has(id) && !old.some((one) => one.id === id));
    await actor.createEmbeddedDocuments("Item", add.map(creationData));
    await actor.deleteEmbeddedDocuments("Item", going);
    if (missing.length) notify("warn", "XRPG.D4.Refusal.missing", { name: bloodline.name, keys: missing.join(", ") });
  });
}
