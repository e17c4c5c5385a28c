import { Option } from "commander";
import { conform, parseNumber, type GroupShape, type Shape } from "../rules/core/index.ts";
import { explained } from "./voice.ts";

const FLAGS = new Map([
  ["true", true],
  ["false", false],
]);

/** Every command names its game alike. The value's key is `ruleset`. */
export function rulesetOption(description: string, games: object): Option {
  return new Option("--game, --ruleset <game>", description).choices(Object.keys(games));
}

/** A value as typed, checked against its shape. */
export function valueIn(shape: Shape, typed: string, field: string): unknown {
  return explained(() => {
    if (shape.kind === "number") return parseNumber(shape, typed, field);
    return conform(shape, shape.kind === "flag" ? (FLAGS.get(typed) ?? typed) : typed, field);
  });
}

/** A table, such as a world's prices, cannot be typed as one value. */
function typedFields({ fields }: GroupShape): Map<string, Shape> {
  return new Map(Object.entries(fields).filter(([, { kind }]) => kind !== "group"));
}

/** Each field with what it can be, the usual value first. */
export function usageOf(group: GroupShape): string[] {
  return [...typedFields(group)].map(([key, shape]) => {
    const usual = String(conform(shape));
    const all = shape.kind === "choice" ? shape.options : shape.kind === "flag" ? [...FLAGS.keys()] : [];
    return `${key}=${[...new Set([usual, ...all])].join("|")}`;
  });
}

/** Reads the `key=value` pairs of one option. */
export function valuesIn(shape: GroupShape, pairs: readonly string[] = [], option: string): Record<string, unknown> {
  const entries = pairs
    .flatMap((typed) => typed.split(/,(?=\s*\w+=)/))
    .map((pair) => {
      const [, key = "", typed = ""] = /^\s*(\w+)=(.*)$/.exec(pair) ?? [];
      const field = typedFields(shape).get(key);
      if (!field)
        throw new Error(`${option} cannot be "${pair}"; it takes ${usageOf(shape).join(", ") || "nothing here"}`);
      return [key, valueIn(field, typed.trim(), `${option} ${key}`)];
    });
  return Object.fromEntries(entries);
}
