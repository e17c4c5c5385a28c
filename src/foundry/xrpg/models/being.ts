import { each, valueAt, type Change, type Gauge, type Landing } from "../../../rules/core/index.ts";
import { beingShape, characterShape, creatureShape, profileOf, TRACKS, wound } from "../../../rules/xrpg/index.ts";
import type { Being, Condition, Profile } from "../../../rules/xrpg/index.ts";
import { conditionOf } from "../../../rules/xrpg/harm/conditions.ts";
import { changesWithTime } from "../../../rules/xrpg/harm/course.ts";
import { isAffliction, rallyChanges } from "../../../rules/xrpg/harm/cures.ts";
import { gaugeOf, type Patient } from "../../../rules/xrpg/harm/elapse.ts";
import type { Cure } from "../../shared/models/actor-model.ts";
import { BaseBeingModel } from "../../shared/models/being-model.ts";
import { withShape } from "../../shared/models/shaped-model.ts";
import { icon } from "../../shared/system.ts";
import { signed, t } from "../../shared/text.ts";

const bars = TRACKS.map((track) => `health.${track}`);

export function conditionName({ kind, name, rank }: Partial<Condition>): string {
  return name || t(kind === "fatigued" && !rank ? "XRPG.Harm.winded" : `XRPG.Condition.${kind}`);
}

/** The rules look for first aid and a revival under their own names. */
export function conditionKey(kind: Condition["kind"]): string {
  return kind === "tended" || kind === "reviving" ? kind : foundry.utils.randomID();
}

export class BeingModel extends withShape(BaseBeingModel, beingShape) {
  static override changeable = ["health", "luckSpent", "conditions", "drift", "limbs"];

  declare profile: Profile;
  declare being: Being;

  protected override conditionName(condition: Partial<Condition>): string {
    return conditionName(condition);
  }

  override prepareDerivedData(): void {
    this.being = this.asEntity();
    this.profile = profileOf(this.being, this.effectModifiers());
    for (const track of TRACKS) {
      const { value, max } = this.profile.tracks[track];
      Object.assign(this.health[track], { value, max });
    }
  }

  override get changesWithTime(): boolean {
    return changesWithTime(this, this.profile);
  }

  /** The actor as the passing of time reads it. */
  get patient(): Patient {
    const effects = this.effectModifiers();
    const health = each(TRACKS, (track) => ({
      value: valueAt(this._source, `health.${track}.value`) as number | null,
    }));
    return {
      course: { health, conditions: this.conditions, drift: this.drift, limbs: this.limbs },
      profileOn: (course) => profileOf({ ...this.being, system: { ...this, ...course } }, effects),
    };
  }

  override gauge(path: string, writes?: Landing["writes"]): Gauge | undefined {
    return writes?.size ? gaugeOf(this.patient, path, writes) : super.gauge(path);
  }

  protected override newCondition(kind: Condition["kind"]): [string, Condition] {
    return [conditionKey(kind), conditionOf({ kind })];
  }

  override cures(): Cure[] {
    const { uuid } = this.parent;
    const afflictions = Object.entries(this.conditions).filter(([, condition]) => isAffliction(condition));
    return this.curesOf(rallyChanges(uuid, this.profile), afflictions);
  }

  override describe(change: Change, { known, landed }: { known: boolean; landed: boolean }): string | undefined {
    if (change.path.startsWith("luckSpent.")) return undefined;
    if (!("delta" in change)) return this.describeCondition(change);
    const [field, limb] = change.path.split(".");
    if (field === "limbs") return `${t(`XRPG.Combat.Part.${limb}`)} ${signed(-change.delta)}`;
    const track = TRACKS.find((key) => change.path === `health.${key}.value`);
    if (!track) return undefined;
    const amount = `${t(`XRPG.Short.${track}`)} ${signed(change.delta)}`;
    if (!known || landed) return amount;
    const before = this.profile.tracks[track];
    const { value, penalty, state } = wound(before, -change.delta).after;
    const result =
      value <= 0 && (penalty || state === "dead")
        ? t(`XRPG.Health.${state}`)
        : t("XRPG.Health.penalty", { penalty: -penalty });
    return t(penalty ? "XRPG.Health.willLeave" : "XRPG.Health.willLeaveUnhindered", {
      amount,
      from: before.value,
      to: value,
      result,
    });
  }
}

export class CharacterModel extends withShape(BeingModel, characterShape) {
  static override traits = { hero: true, img: icon("character"), bars };
}

export class CreatureModel extends withShape(BeingModel, creatureShape) {
  static override traits = { hero: false, img: icon("paw-print"), bars };
}
