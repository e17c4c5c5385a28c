import { conform, each, flag, type ChoiceShape, type Data, type FlagShape } from "../../../rules/core/index.ts";
import type { GroupShape, NumberShape, Shape, TextShape } from "../../../rules/core/index.ts";
import { numberField } from "./fields.ts";
import { SYSTEM_ID } from "./system.ts";

interface SettingOptions {
  scope?: "world" | "client";
  /** Kept out of the settings window. Groups, lists and keyed entries always are. */
  hidden?: boolean;
  /** Shown only in worlds that play this ruleset or add-on. */
  ruleset?: string;
  requiresReload?: boolean;
  onChange?: () => void;
}

export interface Setting<Value> {
  get(): Value;
  set(value: Value): Promise<unknown>;
}

const defined: { key: string; shape: Shape; options: SettingOptions }[] = [];

/** Call at the top of a module. The name and hint are `XRPG.Setting.<key>.name` and `.hint`. */
export function defineSetting<S extends Shape>(key: string, shape: S, options: SettingOptions = {}): Setting<Data<S>> {
  defined.push({ key, shape, options });
  return {
    get: () => conform(shape, game.settings.get(SYSTEM_ID, key), key),
    set: (value) => game.settings.set(SYSTEM_ID, key, conform(shape, value, key)),
  };
}

/**
 * One setting for each field, under `<ruleset><Field>`, and a function that reads them all. Actors are prepared from
 * them as the world loads, so a change needs a reload.
 */
export function defineSettings<S extends GroupShape>(ruleset: string, { fields }: S): () => Data<S> {
  const all = Object.entries(fields).map(([key, shape]) => {
    const name = ruleset + key.replace(/^./, (first) => first.toUpperCase());
    return [key, defineSetting(name, shape, { ruleset, requiresReload: true })] as const;
  });
  let loaded: Data<S> | undefined;
  return () => (loaded ??= Object.fromEntries(all.map(([key, setting]) => [key, setting.get()])) as Data<S>);
}

function isPlain(shape: Shape): shape is NumberShape | TextShape | FlagShape | ChoiceShape {
  return "initial" in shape;
}

export function registerSettings(isShown: (ruleset: string) => boolean): void {
  // Those of no ruleset go first: they say which rulesets are in play.
  const ordered = defined.toSorted((a, b) => Number("ruleset" in a.options) - Number("ruleset" in b.options));
  for (const { key, shape, options } of ordered) {
    const { scope = "world", hidden, ruleset, requiresReload, onChange } = options;
    const types = {
      flag: Boolean,
      text: String,
      html: String,
      choice: String,
      group: Object,
      keyed: Object,
      list: Array,
    };
    const config = {
      name: `XRPG.Setting.${key}.name`,
      hint: `XRPG.Setting.${key}.hint`,
      scope,
      config: !hidden && isPlain(shape) && (!ruleset || isShown(ruleset)),
      type: shape.kind === "number" ? numberField(shape) : types[shape.kind],
      default: conform(shape),
      ...(shape.kind === "choice" && { choices: each(shape.options, (option) => `${shape.labels}.${option}`) }),
      requiresReload,
      onChange,
    };
    game.settings.register(SYSTEM_ID, key, config);
  }
}

export const autoApply = defineSetting("autoApply", flag());
export const hideFoes = defineSetting("hideFoes", flag(true), { requiresReload: true });
export const skipDialogs = defineSetting("skipDialogs", flag(), { scope: "client" });
