import { suppressesEffects } from "../containers.ts";
import type { ActorEntity, Entity } from "../entity.ts";
import { withEffects } from "../simulation/effects.ts";
import type { Stored } from "../transfer/schema.ts";

function entityOf({ _id, name, type, img, system }: Stored, at: number): Entity {
  return { id: _id ?? `item${at}`, name, type, img: img ?? "", system };
}

/** Checked, stored data as the rules read it, with its Active Effects counted. */
export function actorFrom(stored: Stored): ActorEntity {
  const { items = [], effects = [] } = stored;
  const transferred = items
    .flatMap((item) => (suppressesEffects(item) ? [] : (item.effects ?? [])))
    .filter((effect) => !("transfer" in effect) || effect.transfer);
  const system = withEffects(
    structuredClone(stored.system),
    [...effects, ...transferred].map((effect) => ({ ...effect })),
  );
  return { ...entityOf(stored, 0), system, items: items.map(entityOf) };
}
