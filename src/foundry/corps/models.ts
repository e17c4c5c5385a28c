import { Refusal, type Change, type Wording } from "../../rules/core/index.ts";
import { beingShape, ITEM_SHAPES, profileOf, rallyChanges } from "../../rules/corps/index.ts";
import type { Being, Profile } from "../../rules/corps/index.ts";
import type { Cure } from "../shared/models/actor-model.ts";
import { BaseBeingModel, beingFinder } from "../shared/models/being-model.ts";
import { ItemModel, plainItem } from "../shared/models/item-model.ts";
import { withShape } from "../shared/models/shaped-model.ts";
import { figureMaker } from "../shared/participants.ts";
import { icon } from "../shared/system.ts";
import { signed, t } from "../shared/text.ts";

/** One of this game's own strings. */
export function word(key: string, data?: Wording): string {
  return t(`XRPG.Corps.${key}`, data);
}

export function conditionName({ kind, name }: { kind?: string; name?: string }): string {
  return name || word(`Condition.${kind}`);
}

export class BeingModel extends withShape(BaseBeingModel, beingShape) {
  static override traits = { hero: false, img: icon("bandit"), bars: ["health"] };
  static override changeable = ["body", "conditions", "earned"];

  declare profile: Profile;
  declare being: Being;

  protected override conditionName(condition: { kind?: string; name?: string }): string {
    return conditionName(condition);
  }

  override prepareDerivedData(): void {
    this.being = this.asEntity();
    this.profile = profileOf(this.being, this.effectModifiers());
    Object.assign(this.health, this.profile.health);
  }

  protected override newCondition(kind: string): [string, object] {
    return kind === "injury" ? [foundry.utils.randomID(), { kind }] : super.newCondition(kind);
  }

  protected override derivedStatus(): Refusal {
    return new Refusal("XRPG.Corps.Refusal.derived");
  }

  override cures(): Cure[] {
    const passing = Object.entries(this.conditions).filter(([, { kind }]) => kind === "other");
    return this.curesOf(rallyChanges(figureOf(this.parent)), passing);
  }

  override describe(change: Change): string {
    if (!("delta" in change)) return this.describeCondition(change);
    const [, part, kind] = change.path.split(".");
    return word(`Change.${kind ?? part}`, { amount: signed(change.delta), part: kind ? word(`Part.${part}`) : "" });
  }
}

class CharacterModel extends BeingModel {
  static override traits = { ...BeingModel.traits, hero: true, img: icon("person") };
}

const beingOf = beingFinder(BeingModel);

export const figureOf = figureMaker(beingOf);

class SkillModel extends withShape(ItemModel, ITEM_SHAPES.corpsSkill) {
  static override traits = { img: icon("skills") };
  static override changeable = ["level", "experience"];

  override async brings(actor: Actor.Implementation): Promise<Item.CreateData[]> {
    return (await import("./known-skills.ts")).parentsFor(figureOf(actor).being, this);
  }
}

class WeaponModel extends withShape(ItemModel, ITEM_SHAPES.corpsWeapon) {
  static override traits = { img: icon("pistol-gun") };
  static override changeable = ["spent", "spare"];

  override describe(change: Change, { known }: { known: boolean }): string | undefined {
    if (!known || !("delta" in change)) return undefined;
    const amount = signed(change.path === "spent" ? -change.delta : change.delta);
    return word(`Change.${change.path}`, { name: this.parent.name, amount });
  }
}

export const actors = { corpsCharacter: CharacterModel, corpsFoe: BeingModel };
export const items = {
  corpsSkill: SkillModel,
  corpsTrait: plainItem(ITEM_SHAPES.corpsTrait, icon("scales")),
  corpsPower: plainItem(ITEM_SHAPES.corpsPower, icon("vortex")),
  corpsWeapon: WeaponModel,
  corpsArmour: plainItem(ITEM_SHAPES.corpsArmour, icon("kevlar-vest")),
  corpsGear: plainItem(ITEM_SHAPES.corpsGear, icon("briefcase")),
  corpsCampaign: plainItem(ITEM_SHAPES.corpsCampaign, icon("castle"), true),
};
