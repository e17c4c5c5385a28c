import { type Data, isData, isSafeKey } from "./plain.ts";

/** Copies plain objects, arrays and dates; other instances are shared. */
export function deepClone<T>(original: T): T {
  if (typeof original !== "object" || original === null) return original;
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (original instanceof Date) return new Date(original) as T;
  if (!isData(original)) return original;
  const copy: Data = {};
  for (const key of Object.keys(original)) if (key !== "__proto__") copy[key] = deepClone(original[key]);
  return copy as T;
}

export function duplicate<T>(original: T): T {
  return JSON.parse(JSON.stringify(original)) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || typeof object !== "object" || object === null) return undefined;
  if (path in object) return Reflect.get(object, path);
  let value: unknown = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!path || !keys.every(isSafeKey)) return false;
  let target = object as Data;
  for (const key of keys.slice(0, -1)) target = (target[key] ??= {}) as Data;
  const last = keys.at(-1) ?? path;
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isData(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isData(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
}

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T & Data {
  if ("performDeletions" in options || "applyOperators" in options) {
    throw new Error("mergeObject: deletion options differ between v13 and v14, and the stand-in has neither.");
  }
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target: Data, source: Data, insert: boolean): void => {
    for (const [key, value] of Object.entries(source)) {
      const current = target[key];
      if (recursive && isData(current) && isData(value)) merge(current, value, insertValues);
      else if (Object.hasOwn(target, key) ? overwrite : insert) target[key] = value;
    }
  };
  const target = (inplace ? original : deepClone(original)) as T & Data;
  merge(target, expandObject(other), insertKeys);
  return target;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => objectsEqual(v, b[i]));
  if (!isData(a) || !isData(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const current = original[key];
    if (inner && !(key in original)) continue;
    if (isData(current) && isData(value)) {
      const nested = diffObject(current, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!objectsEqual(current, value)) diff[key] = value;
  }
  return diff;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isData(value) && Object.keys(value).length === 0;
}
