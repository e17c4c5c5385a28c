import { group } from "../../rules/core/index.ts";
import { settingsShape, type Settings } from "../../rules/d4/index.ts";
import { defineSetting, defineSettings } from "../shared/adapter/settings.ts";

const { difficulties, tables, ...others } = settingsShape.fields;
const [ladder, rulings] = [defineSettings("d4", difficulties), defineSettings("d4", group(others))];

let loaded: Settings | undefined;

export const poolTables = defineSetting("d4Tables", tables, {
  onChange() {
    loaded = undefined;
    void import("./tools/refresh-actors.ts").then(({ refreshActors }) => refreshActors());
  },
});

export function settings(): Settings {
  return (loaded ??= { ...rulings(), difficulties: ladder(), tables: poolTables.get() });
}
