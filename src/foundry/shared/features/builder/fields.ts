import { Refusal, valueAt } from "../../../../rules/core/index.ts";
import { fieldShape, withChecked } from "../../documents/shapes.ts";
import { controlFor, fieldLabel, readControl } from "../../windows/controls.ts";
import type { Block } from "./builder.ts";

/** Plain fields of the system data, and `name` for the actor's name. Those in `long` take several lines. */
export function fields<System>(paths: string[], long: string[] = []): Block<System> {
  return {
    template: "shared/builder/fields",
    context({ build }) {
      const controlAt = (path: string): object =>
        path === "name"
          ? { name: path, kind: "text", label: fieldLabel(path), value: build.name }
          : controlFor(fieldShape(build, path), path, valueAt(build.system, path), build.type);
      return { controls: paths.map(controlAt), long: long.map(controlAt) };
    },
    changed(draft, control) {
      const { build } = draft;
      const { name: path, value } = control;
      if (path === "name") {
        if (!value.trim()) throw new Refusal("XRPG.Invalid.name");
        return draft.take({ ...build, name: value.trim() });
      }
      const label = fieldLabel(path, build.type);
      return draft.take(withChecked(build, path, readControl(fieldShape(build, path), control, label), label));
    },
  };
}
