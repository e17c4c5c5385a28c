import { Collection } from "../../common/collection.ts";
import { deepClone, objectsEqual } from "../../common/objects.ts";
import { type Data, messageOf } from "../../common/plain.ts";
import { getDocumentClass } from "../core/config.ts";
import type { Document } from "./document.ts";
import { upgradeStored } from "./upgrade.ts";

export class DocumentCollection<T extends Document> extends Collection<T> {
  readonly _invalid = new Map<string, Data>();

  constructor(
    readonly documentName: string,
    readonly parent: Document | null = null,
  ) {
    super();
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }
  get invalidDocumentIds(): Set<string> {
    return new Set(this._invalid.keys());
  }

  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const source = this._invalid.get(id);
    if (!source && strict) throw new Error(`No invalid ${this.documentName} has the id "${id}".`);
    const context = { parent: this.parent, trusted: true, deferred: true, strict: false };
    return source && (new this.documentClass(this.documentClass.cleanData(deepClone(source)), context) as T);
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }

  /** Builds an unprepared document from stored data, or sets the data aside if it is invalid. */
  _admit(source: Data, { strict = false, pack = this.parent?.pack } = {}): T | undefined {
    const id = String(source._id);
    upgradeStored(this.documentName, source);
    try {
      const document = new this.documentClass(source, { parent: this.parent, pack, strict, deferred: true }) as T;
      this._invalid.delete(id);
      this.set(id, document);
      return document;
    } catch (error) {
      if (strict) throw error;
      this._invalid.set(id, source);
      console.warn(`${this.documentName} ${id} is invalid and was left out. ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Matches the documents to their parent's list, whose entries become their sources. */
  _sync(sources: Data[], strict: boolean): void {
    sources.forEach((source, index) => {
      const id = String(source._id);
      const known = this.get(id);
      if (known && !objectsEqual(known._source, source)) known._load(source);
      known?._initialize({ deferred: true });
      const document = known ?? (this._invalid.get(id) === source ? undefined : this._admit(source, { strict }));
      if (document) sources[index] = document._source;
    });
    if (this.size + this._invalid.size === sources.length) return;
    const kept = new Set(sources.map((source) => source._id));
    for (const id of [...this.keys(), ...this._invalid.keys()]) if (!kept.has(id)) this._remove(id);
  }

  _remove(id: string): void {
    this.delete(id);
    this._invalid.delete(id);
  }
}
