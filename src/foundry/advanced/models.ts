import {
  ACTOR_SHAPES,
  damageChanges,
  healingChanges,
  ITEM_SHAPES,
  itemsOf,
  profileOf,
} from "../../rules/advanced/play.ts";
import type { Being, Figure, Profile, Tally, Weapon } from "../../rules/advanced/play.ts";
import { Refusal, type Change, type Entity, type Wording } from "../../rules/core/index.ts";
import { combatantOf, standingOf, stateOf } from "../shared/combat/fight.ts";
import type { Standing } from "../shared/combat/turn-order.ts";
import type { Cure } from "../shared/models/actor-model.ts";
import { BaseBeingModel, beingFinder } from "../shared/models/being-model.ts";
import { ItemModel } from "../shared/models/item-model.ts";
import { withShape } from "../shared/models/shaped-model.ts";
import { actorAt, figureMaker } from "../shared/participants.ts";
import { icon } from "../shared/system.ts";
import { signed, t } from "../shared/text.ts";
import { settings } from "./settings.ts";

export const BEINGS = Object.keys(ACTOR_SHAPES);
const bars = ["health"];

/** One of this game's own texts. */
export function say(key: string, data?: Wording): string {
  return t(`XRPG.Advanced.${key}`, data);
}

export class BeingModel extends withShape(BaseBeingModel, ACTOR_SHAPES.advancedCharacter) {
  static override traits = { hero: true, img: icon("character"), bars };
  static override changeable = ["health", "scars", "conditions", "level", "experience", "requirement", "skillPoints"];

  declare profile: Profile;
  declare being: Being;

  override prepareDerivedData(): void {
    this.being = this.asEntity();
    this.profile = profileOf(this.being, settings(), this.effectModifiers());
    Object.assign(this.health, this.profile.health);
  }

  /** A-SCAR: points that are typed away are damage like any other. */
  override follows(path: string, value: unknown): Record<string, unknown> {
    const damage = path === "health.value" && typeof value === "number" ? this.profile.health.value - value : 0;
    if (damage <= 0) return {};
    const changes = damageChanges(figureOf(this.parent), Math.ceil(damage), settings());
    return Object.fromEntries(
      changes.flatMap((one) => ("delta" in one ? [[one.path, Number(this.read(one.path)) + one.delta]] : [])),
    );
  }

  /** Our ruling: luck brings back half of the damage points. */
  override cures(): Cure[] {
    const { value, max } = this.profile.health;
    return this.curesOf(
      value ? [] : healingChanges(figureOf(this.parent), Math.ceil(max / 2)),
      Object.entries(this.conditions),
    );
  }

  override describe(change: Change, { known, landed }: { known: boolean; landed: boolean }): string | undefined {
    if ("remove" in change) return this.describeCondition(change);
    const { path } = change;
    const isHealth = path === "health.value";
    if (!("delta" in change) || path === "scars.damage" || !(known || isHealth)) return undefined;
    // An amount cut short at 0 would tell how many points a hidden foe had left.
    if (!known) return say(change.delta < 0 ? "Change.hurt" : "Change.healed");
    const amount = say(`Change.${path}`, { delta: signed(path === "scars.lost" ? -change.delta : change.delta) });
    const from = this.profile.health.value;
    return isHealth && !landed
      ? t("XRPG.Health.willLeaveUnhindered", { amount, from, to: from + change.delta })
      : amount;
  }
}

export const beingOf = beingFinder(BeingModel);

/** What a combatant has done in this turn. */
export function tallyOf(combatant?: Combatant.Implementation): Pick<Figure, "fight"> {
  const tally = combatant && (standingOf(combatant) as Standing<{ advanced: Tally }>).system.advanced;
  if (!tally) return { fight: undefined };
  const turn = combatant.combat ? stateOf(combatant.combat).round : 0;
  // The cause is the same whenever it is worked out, and new for each action.
  return { fight: { ...tally, uuid: combatant.uuid, turn, cause: `${turn}-${Object.keys(tally.spent).length}-` } };
}

export const figureOf = figureMaker(beingOf, (actor) => tallyOf(combatantOf(actor)));

export function figureAt(uuid: string): Figure {
  return figureOf(beingOf(actorAt(uuid)).parent);
}

export function weaponOf({ being }: Figure, ref: string): Entity<Weapon> {
  const weapon = itemsOf(being, "advancedWeapon").find(({ id }) => id === ref);
  if (!weapon) throw new Refusal("XRPG.Roll.noItem", { name: being.name });
  return weapon;
}

export class CreatureModel extends BeingModel {
  static override traits = { hero: false, img: icon("bandit"), bars };
}

export class SkillModel extends withShape(ItemModel, ITEM_SHAPES.advancedSkill) {
  static override traits = { img: icon("skills") };
  static override changeable = ["percent", "begun", "raisedOn"];

  override describe(change: Change, { known }: { known: boolean }): string | undefined {
    const isShown = known && change.path === "percent" && "delta" in change;
    return isShown ? say("Change.percent", { name: this.parent.name, delta: signed(change.delta) }) : undefined;
  }
}

export class WeaponModel extends withShape(ItemModel, ITEM_SHAPES.advancedWeapon) {
  static override traits = { img: icon("broadsword") };
}

export class GearModel extends withShape(ItemModel, ITEM_SHAPES.advancedGear) {
  static override traits = { img: icon("briefcase") };
}
