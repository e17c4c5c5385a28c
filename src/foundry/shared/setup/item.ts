import { valueAt } from "../../../rules/core/index.ts";
import { attempt } from "../adapter/text.ts";
import { ItemModel } from "../documents/models/item-model.ts";
import { isPricedItem, send, type ItemWrite } from "../documents/points.ts";
import { inTurn, underWay } from "../documents/queue.ts";
import { activeRuleset } from "../rulesets/active-ruleset.ts";
import { offering } from "./creating.ts";

async function allows(writes: ItemWrite[], options: object, isNew = false): Promise<boolean> {
  const priced = writes.filter(([{ type }]) => isPricedItem(type, options));
  return priced.length === 0 || (await import("../documents/points-check.ts")).allowsItems(priced, isNew);
}

/** Sends a write to an actor's items through its queue. `entries` are ids, or data with a `type` or an `_id`. */
function sendAll<Result>(entries: readonly unknown[], options: object, write: () => Promise<Result>): Promise<Result> {
  const actor = valueAt(options, "parent");
  if (!(actor instanceof Actor.implementation)) return write();
  const typeOf = (entry: unknown): string =>
    String(valueAt(entry, "type") ?? actor.items.get(String(valueAt(entry, "_id") ?? entry))?.type);
  const isPriced = entries.some((entry) => isPricedItem(typeOf(entry), options));
  return send(actor, isPriced, write);
}

export class XrpgItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override createDialog(
    ...[data, createOptions, options, ...more]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, offering(activeRuleset().items, options), ...more);
  }

  static override createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, options]: Parameters<typeof Item.createDocuments<Temporary>>
  ): ReturnType<typeof Item.createDocuments<Temporary>> {
    return sendAll(data ?? [], options ?? {}, () => super.createDocuments(data, options));
  }

  static override updateDocuments(
    ...[updates, options]: Parameters<typeof Item.updateDocuments>
  ): ReturnType<typeof Item.updateDocuments> {
    return sendAll(updates ?? [], options ?? {}, () => super.updateDocuments(updates, options));
  }

  static override deleteDocuments(
    ...[ids, options]: Parameters<typeof Item.deleteDocuments>
  ): ReturnType<typeof Item.deleteDocuments> {
    return sendAll(ids ?? [], options ?? {}, () => super.deleteDocuments(ids, options));
  }

  /** An item that no actor owns has a queue of its own. */
  override update(...given: Parameters<Item["update"]>): Promise<this | undefined> {
    const write = super.update(...given);
    return this.actor ? write : underWay(this, write);
  }

  protected static override async _preCreateOperation(
    ...[items, operation, user]: Parameters<(typeof Item)["_preCreateOperation"]>
  ): Promise<boolean> {
    const writes = items.map((item): ItemWrite => [item, {}]);
    return (await super._preCreateOperation(items, operation, user)) !== false && allows(writes, operation, true);
  }

  protected static override async _preUpdateOperation(
    ...[items, operation, user]: Parameters<(typeof Item)["_preUpdateOperation"]>
  ): Promise<boolean> {
    if ((await super._preUpdateOperation(items, operation, user)) === false) return false;
    const updates = new Map(operation.updates.map((update) => [update?._id, update]));
    const writes = items.map((item): ItemWrite => [item, updates.get(item.id) ?? {}]);
    return allows(writes, operation);
  }

  protected static override async _preDeleteOperation(
    ...[items, operation, user]: Parameters<(typeof Item)["_preDeleteOperation"]>
  ): Promise<boolean> {
    const writes = items.map((item): ItemWrite => [item, null]);
    return (await super._preDeleteOperation(items, operation, user)) !== false && allows(writes, operation);
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Item["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { system, actor } = this;
    if (!(system instanceof ItemModel)) return;
    if (!data.img) this.updateSource({ img: system.traits.img });
    const accepted = await attempt(() => {
      if (actor) system.checkOwner(actor);
      return true;
    });
    return accepted ?? false;
  }

  /** The old one goes only once the new one is safely there. */
  protected override _onCreate(...[data, options, userId]: Parameters<Item["_onCreate"]>): void {
    super._onCreate(data, options, userId);
    const { system, actor } = this;
    if (userId !== game.user.id || !actor || !(system instanceof ItemModel) || !system.traits.single) return;
    void inTurn<unknown>(actor, () => {
      const alike = actor.items.filter(({ type }) => type === this.type).flatMap(({ id }) => id ?? []);
      return alike.length > 1 && alike.at(-1) === this.id && actor.deleteEmbeddedDocuments("Item", alike.slice(0, -1));
    });
  }
}
