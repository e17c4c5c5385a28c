import { isCarried } from "../../../rules/core/index.ts";

export class XrpgEffect<out SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  /** Gear does nothing while it is stowed or used up. */
  override get isSuppressed(): boolean {
    const item: unknown = this.parent;
    const isIdle = item instanceof Item && isCarried(item) && !(item.system.equipped && item.system.quantity > 0);
    return isIdle || super.isSuppressed;
  }
}
