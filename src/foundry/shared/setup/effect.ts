import { suppressesEffects } from "../../../rules/core/index.ts";

export class XrpgEffect<out SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  override get isSuppressed(): boolean {
    return (this.parent instanceof Item && suppressesEffects(this.parent)) || super.isSuppressed;
  }
}
