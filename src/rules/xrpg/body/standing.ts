import { tidy, total } from "../../core/index.ts";
import type { ActorData } from "../data/index.ts";
import type { DerivedData } from "../derived-data.ts";
import type { AddModifier } from "../sources.ts";
import { STATS } from "../stats.ts";

/** X-STATUS: fame and looks count with some listeners only, so they wait in the roll dialog. */
export function addStanding(stats: DerivedData["stats"], add: AddModifier): void {
  for (const id of ["fame", "looks"] as const) {
    const value = total(stats[id]);
    add("ss", { id, label: `XRPG.Body.Sway.${id}`, value, off: true });
    if (value < 0) add("ss", { id: `${id}-feared`, label: `XRPG.Body.Sway.${id}Feared`, value: -value, off: true });
  }
}

/** Brings each stat that the GM has set to that value. Wounds and load still count on top. */
export function addOverrides({ system }: ActorData, stats: DerivedData["stats"], add: AddModifier): void {
  for (const stat of STATS) {
    const set = system.overrides[stat];
    if (!set) continue;
    add(stat, {
      id: "override",
      label: "XRPG.Named.overridden",
      name: set.name,
      value: tidy(set.value - total(stats[stat])),
    });
  }
}
