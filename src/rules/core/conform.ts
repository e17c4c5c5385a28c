import { Refusal } from "./refusal.ts";
import type { Data, NumberShape, Shape } from "./shape.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function refuse(problem: string, field: string, value: unknown, limit: string | number = ""): never {
  const shown = typeof value === "string" ? value : JSON.stringify(value);
  throw new Refusal(`XRPG.Invalid.${problem}`, { field, value: String(shown).slice(0, 40), limit });
}

function checkNumber(shape: NumberShape, value: unknown, field: string): number | null {
  if (value === null) return shape.nullable ? null : refuse("blank", field, value);
  if (typeof value !== "number" || !Number.isFinite(value)) return refuse("number", field, value);
  if (shape.integer && !Number.isInteger(value)) return refuse("integer", field, value);
  if (value < (shape.min ?? -Infinity)) return refuse("min", field, value, shape.min);
  if (value > (shape.max ?? Infinity)) return refuse("max", field, value, shape.max);
  return value;
}

/** Reads a number as people type it: with a decimal comma, a sign, or blank for none. */
export function parseNumber(shape: NumberShape, typed: string, field: string): number | null {
  const plain = typed.trim().replace("−", "-");
  if (plain === "") return checkNumber(shape, null, field);
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) return refuse("ambiguous", field, typed);
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain)) return refuse("number", field, typed);
  return checkNumber(shape, Number(plain.replace(",", ".")) + 0, field);
}

function check(shape: Shape, value: unknown, path: string): unknown {
  const within = (key: string | number): string => (path ? `${path}.${key}` : String(key));
  if (shape.kind === "list") {
    const elements = value ?? [];
    if (!Array.isArray(elements)) return refuse("list", path, value);
    return elements.map((element, index) => check(shape.element, element, within(index)));
  }
  if (shape.kind === "group" || shape.kind === "keyed") {
    const given = value ?? {};
    if (!isRecord(given)) return refuse("group", path, value);
    // A user's key may be `[object Object]`, which only `fromEntries` treats as any other.
    if (shape.kind === "keyed")
      return Object.fromEntries(Object.keys(given).map((key) => [key, check(shape.element, given[key], within(key))]));
    const checked: Record<string, unknown> = {};
    for (const key in shape.fields) checked[key] = check(shape.fields[key] as Shape, given[key], within(key));
    return checked;
  }
  if (value === undefined) return shape.initial;
  if (shape.kind === "number") return checkNumber(shape, value, path);
  if (shape.kind === "flag") return typeof value === "boolean" ? value : refuse("flag", path, value);
  if (typeof value !== "string") return refuse("text", path, value);
  if (shape.kind !== "choice" || shape.options.includes(value)) return value;
  return refuse("choice", path, value, shape.options.join(", "));
}

/** Checks data against its shape, fills in what is absent and drops unknown keys. Refuses by naming the field. */
export function conform<S extends Shape>(shape: S, value?: unknown, path = ""): Data<S> {
  return check(shape, value, path) as Data<S>;
}
