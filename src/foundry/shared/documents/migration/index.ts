import { flag, group, number } from "../../../../rules/core/index.ts";
import { FORMAT, upgradeOnLoad, type Owner, type System } from "../../../../rules/core/migrations/upgrade.ts";
import { defineSetting } from "../../adapter/settings.ts";
import { SYSTEM_ID } from "../../adapter/system.ts";

/** Where a token keeps the format of its differences. Without it they are in format 1. */
export const TOKEN_FORMAT = `flags.${SYSTEM_ID}.format`;

const MODELLED = ["Actor", "Item", "ChatMessage", "Combat", "Combatant"] as const;

export const progress = defineSetting("dataFormat", group({ format: number(1), unfinished: flag() }));

export function isNewerWorld(): boolean {
  return progress.get().format > FORMAT;
}

function ownerOf(Model: unknown): Owner {
  for (const documentName of MODELLED) {
    for (const [type, one] of Object.entries(CONFIG[documentName].dataModels)) {
      if (one === Model) return { documentName, type };
    }
  }
  throw new Error("The data model is not registered.");
}

/** A failure marks the data as unreadable, and the runner names its document. */
export function upgradeSource(source: System, Model: unknown): void {
  try {
    upgradeOnLoad(source, () => ownerOf(Model));
  } catch (error) {
    console.error(error);
  }
}
