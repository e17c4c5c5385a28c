import type { System } from "../../../../rules/core/migrations/upgrade.ts";
import { upgradeSource } from "./index.ts";

/** A data model of ours, whose stored data is brought up to today's format as it loads. */
export class VersionedModel<Parent extends foundry.abstract.Document.Any> extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  Parent
> {
  static override migrateData(source: System): System {
    upgradeSource(source, this);
    return super.migrateData(source);
  }
}
