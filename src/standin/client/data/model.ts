import { deepClone, expandObject, getProperty, isEmpty } from "../../common/objects.ts";
import { applyPatch } from "../../common/patch.ts";
import { asData, type Data } from "../../common/plain.ts";
import { i18n } from "../core/i18n.ts";
import { type Schema, SchemaField } from "./containers.ts";
import { fromPatch, toPatch } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** When false, an invalid embedded document is left out and does not fail its parent. */
  strict?: boolean;
  /** The data is a cleaned, valid source to share with its owner. */
  trusted?: boolean;
  /** The owner prepares this document. */
  deferred?: boolean;
}

export interface UpdateOptions extends Data {
  diff?: boolean;
  recursive?: boolean;
  dryRun?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Data;
  declare readonly parent: DataModel | null;
  declare ["constructor"]: typeof DataModel;

  constructor(data: object = {}, context: ModelContext = {}) {
    Object.defineProperties(this, {
      parent: { value: context.parent ?? null },
      _source: { value: data, writable: true },
    });
    this._configure(context);
    if (!context.trusted) this._load(data instanceof DataModel ? data.toObject() : expandObject(data));
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }
  static validateJoint(_source: Data): void {}
  static cleanData(source: Data = {}): Data {
    return this.schema.cleanRoot(source);
  }

  /** Runs `migrateData`, which must change its argument and return it to work in both versions. */
  static migrate(source: Data): Data {
    if (this.migrateData(source) !== source)
      throw new Error(`${this.name}.migrateData must return the object it is given.`);
    return source;
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  reset(): void {
    this._initialize({});
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    return Object.fromEntries(
      this.schema.keys().map((name) => [name, preparedData(Reflect.get(this, name), this._source[name])]),
    );
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, context: ModelContext = {}): unknown {
    const source = applyPatch(this.toObject(), toPatch(expandObject(changes)));
    return new this.constructor(source, { parent: this.parent, ...context });
  }

  validate({ changes }: { changes?: Data } = {}): boolean {
    if (changes) this._patchFor(changes);
    else {
      this.schema.assertValid(this._source, this._errorLabel, this._source);
      this.constructor.validateJoint(this._source);
    }
    return true;
  }

  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const patch = this._patchFor(changes, options);
    if (!options.dryRun && !isEmpty(patch)) {
      applyPatch(this._source, patch);
      this.reset();
    }
    return fromPatch(patch);
  }

  /** Migrates, cleans, validates and diffs a change, touching only the fields that it names. */
  _patchFor(changes: Data, { diff = true, recursive = true }: UpdateOptions = {}, lenient = false): Data {
    if (!recursive) throw new Error("recursive: false differs between v13 and v14. Use a replacement operator.");
    const change = toPatch(this.constructor.migrate(expandObject(changes)));
    const context = { model: this, path: this._errorLabel, keepEqual: !diff, lenient };
    const patch = asData(this.schema.patch(this._source, change, context));
    if (!lenient && this.constructor.validateJoint !== DataModel.validateJoint) {
      this.constructor.validateJoint(applyPatch(this.toObject(), patch));
    }
    return patch;
  }

  /** Takes over raw data as the source. */
  _load(data: Data): void {
    this._source = this.constructor.cleanData(this.constructor.migrate(data));
    this.validate();
  }

  protected get _errorLabel(): string {
    return this.constructor.name;
  }
  protected _configure(_context: ModelContext): void {}

  _initialize(_context: ModelContext): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value === "function") Object.defineProperty(this, name, { get: () => value(), configurable: true });
      else (this as unknown as Data)[name] = value;
    }
  }
}

/** Prepared values in the shape of their source, so without derived keys. */
function preparedData(value: unknown, source: unknown): unknown {
  if (typeof source !== "object" || source === null) return typeof value === "object" ? source : value;
  if (value instanceof DataModel) return value.toObject(false);
  if (!Array.isArray(source)) {
    return Object.fromEntries(
      Object.entries(source).map(([key, inner]) => [key, preparedData(getProperty(value, key), inner)]),
    );
  }
  return Array.from(value as Iterable<unknown>, (entry, index) =>
    index in source ? preparedData(entry, source[index]) : entry,
  );
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: DataModel): Promise<unknown> {
    return undefined;
  }
  async _preUpdate(_changes: Data, _options: Data, _user: DataModel): Promise<unknown> {
    return undefined;
  }
  async _preDelete(_options: Data, _user: DataModel): Promise<unknown> {
    return undefined;
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

/** Gives fields their labels and hints from `<prefix>.FIELDS.<path>`. */
export function localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
  const visit = (field: object, texts: Data): void => {
    for (const [key, text] of Object.entries(texts)) {
      const child: unknown =
        field instanceof SchemaField ? field.get(key) : key === "element" && Reflect.get(field, key);
      if (typeof text === "string") Reflect.set(field, key, text);
      else if (child) visit(child, asData(text));
    }
  };
  for (const prefix of prefixes) visit(model.schema, asData(getProperty(i18n.translations, `${prefix}.FIELDS`)));
}
