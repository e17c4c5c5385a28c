import { activeRuleset } from "../active-ruleset.ts";
import { ItemModel } from "../models/item-model.ts";
import { features } from "../ruleset.ts";
import { attempt } from "../text.ts";
import { offering } from "./creating.ts";

function allows(
  items: Item.Implementation[],
  options: object,
  changesTo: (id: string | null) => object | null,
): boolean {
  const writes = items.map((item): [Item.Implementation, object | null] => [item, changesTo(item.id)]);
  return features().every((feature) => feature.allowsItems?.(writes, options) ?? true);
}

export class XrpgItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override createDialog(
    ...[data, createOptions, options, ...more]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, offering(activeRuleset().items, options), ...more);
  }

  protected static override async _preCreateOperation(
    ...[items, operation, user]: Parameters<(typeof Item)["_preCreateOperation"]>
  ): Promise<boolean> {
    return (await super._preCreateOperation(items, operation, user)) !== false && allows(items, operation, () => ({}));
  }

  protected static override async _preUpdateOperation(
    ...[items, operation, user]: Parameters<(typeof Item)["_preUpdateOperation"]>
  ): Promise<boolean> {
    if ((await super._preUpdateOperation(items, operation, user)) === false) return false;
    const updates = new Map(operation.updates.map((update) => [update?._id, update]));
    return allows(items, operation, (id) => updates.get(id) ?? {});
  }

  protected static override async _preDeleteOperation(
    ...[items, operation, user]: Parameters<(typeof Item)["_preDeleteOperation"]>
  ): Promise<boolean> {
    return (await super._preDeleteOperation(items, operation, user)) !== false && allows(items, operation, () => null);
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
    const alike = actor.items.filter(({ type }) => type === this.type).flatMap(({ id }) => id ?? []);
    if (alike.length > 1 && alike.at(-1) === this.id) void actor.deleteEmbeddedDocuments("Item", alike.slice(0, -1));
  }
}
