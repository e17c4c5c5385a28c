import { CONST } from "../../common/constants.ts";
import { deepClone } from "../../common/objects.ts";
import { asData, type Data, isData, listAt } from "../../common/plain.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { release, requireGeneration } from "../core/strict.ts";
import {
  ArrayField,
  BooleanField,
  DataField,
  HTMLField,
  NumberField,
  ObjectField,
  type Schema,
  SchemaField,
  SetField,
  TypeDataModel,
} from "../data/index.ts";
import { Document } from "./document.ts";
import { type EffectChange, typeOfChange } from "./effect-changes.ts";
import { baseFields, image, number, oneOf, optionalText, requiredName, text, typeFields } from "./fields.ts";

const UNITS = ["seconds", "rounds", "turns"];
const count = (): NumberField => new NumberField({ required: true, integer: true, min: 0 });

/** No effect expires here. */
const registry = { async refresh(_event: string, _context: Data): Promise<void> {} };

function changeList(fields: Schema): ArrayField {
  return new ArrayField(new SchemaField({ key: text(), priority: new NumberField({ required: true }), ...fields }));
}

/** v14 keeps an effect's changes in its system data. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const value = new DataField({ required: true, nullable: true, initial: "" });
    return { changes: changeList({ value, type: text("add"), phase: text("initial") }) };
  }
}

function versionedFields(): Schema {
  if (release.generation === 13) {
    return {
      changes: changeList({ value: text(), mode: number(CONST.ACTIVE_EFFECT_MODES.ADD, { integer: true }) }),
      duration: new SchemaField({
        seconds: count(),
        rounds: count(),
        turns: count(),
        startTime: new NumberField({ required: true }),
        startRound: count(),
        startTurn: count(),
        combat: optionalText(),
      }),
    };
  }
  return {
    duration: new SchemaField({
      value: count(),
      units: text("seconds"),
      expiry: optionalText(),
      expired: new BooleanField(),
    }),
    start: new ObjectField({ nullable: true, initial: null }),
    showIcon: oneOf(CONST.ACTIVE_EFFECT_SHOW_ICON, CONST.ACTIVE_EFFECT_SHOW_ICON.CONDITIONAL),
  };
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  declare changes: EffectChange[];
  declare description: string;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typeFields("ActiveEffect", "base"),
      ...versionedFields(),
      name: requiredName(),
      img: image(),
      description: new HTMLField(),
      disabled: new BooleanField(),
      origin: optionalText(),
      tint: text("#ffffff"),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(requiredName()),
      sort: number(0, { integer: true }),
    };
  }

  static get registry(): typeof registry {
    requireGeneration(14, "ActiveEffect.registry");
    return registry;
  }

  static override migrateData(source: Data): Data {
    if (release.generation === 13) return source;
    if (Array.isArray(source.changes)) {
      const changes = listAt(source, "changes").map((change) => ({ ...change, type: typeOfChange(change) }));
      source.system = { changes, ...asData(source.system) };
      delete source.changes;
    }
    const { duration } = source;
    if (!isData(duration) || "value" in duration) return source;
    const units = UNITS.find((unit) => typeof duration[unit] === "number");
    if (units) source.duration = { value: duration[units], units };
    return source;
  }

  static async fromStatusEffect(statusId: string, context?: { parent?: Document }): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    if (statuses.length > 1 && !status._id)
      throw new Error(`The status "${statusId}" implies others, so it needs a fixed _id.`);
    const data = {
      showIcon: CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS,
      ...deepClone(status),
      name: game.i18n.localize(status.name),
      statuses,
    };
    return new this.implementation(data, context) as ActiveEffect;
  }

  get isSuppressed(): boolean {
    return false;
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get isTemporary(): boolean {
    if (release.generation === 14) return this.duration.value !== null;
    return this.statuses.size > 0 || UNITS.some((unit) => this.duration[unit]);
  }

  /** The changes of one phase; v13 has only one. */
  _changesIn(phase: string | undefined): EffectChange[] {
    if (release.generation === 13) return this.changes;
    return (Reflect.get(this.system, "changes") as EffectChange[]).filter((change) => change.phase === phase);
  }
}
