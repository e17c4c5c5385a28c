import { Refusal } from "../../../../rules/core/index.ts";
import { save } from "../../../../rules/core/migrations/runner.ts";
import { FORMAT, formatOf } from "../../../../rules/core/migrations/upgrade.ts";
import { reasonFor } from "../../adapter/reason.ts";
import { notify } from "../../adapter/text.ts";
import type { ShapedModel } from "../models/shaped-model.ts";
import { deltaOf, entryOf, UPGRADING } from "./entries.ts";
import { isNewerWorld } from "./index.ts";

/**
 * An edit sends single fields, which must not land in data that is stored in another format.
 * So old data is saved first, and data that we cannot read is not edited. Resolves to whether the edit may go on.
 */
export async function readyForEdit(model: ShapedModel, options: object): Promise<boolean> {
  if (UPGRADING in options) return true;
  const document = model.parent;
  const { parent } = document;
  const source = { ...model._source };
  try {
    if (isNewerWorld()) throw new Refusal("XRPG.Migration.newerWorld");
    await save(
      parent instanceof TokenDocument && formatOf(source) === FORMAT ? deltaOf(parent) : entryOf(document, source),
    );
    return true;
  } catch (error) {
    notify("warn", "XRPG.Migration.notEdited", { reason: reasonFor(error) });
    return false;
  }
}
