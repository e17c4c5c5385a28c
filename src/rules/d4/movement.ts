import { conform, Refusal, total, type Change } from "../core/index.ts";
import { whole } from "./data/index.ts";
import { hasFeature, type PreparedActor } from "./derived-data.ts";
import { shift } from "./health.ts";
import { effortCosts, MAX_EFFORT, rollerOf } from "./roll.ts";
import { at, loadFactor, sizeRow } from "./tables.ts";

const KILOMETRES = [0, 6, 12, 20, 25, 30, 35, 50, 75, 100, 150, 300];
const RUNS = [1, 2, 4, 6, 8, 10, 12, 14, 24, 32, 48, 96];

export type Speeds = Record<"run" | "walk" | "crawl" | "climb" | "fastClimb", number>;

export interface Going {
  /** Fractions of a metre are lost. */
  grid?: boolean;
  /** With empty hands, for those who can. */
  allFours?: boolean;
  /** D-STAMINA: a point of effort carries the pack for a round. */
  ignoreLoad?: boolean;
}

/** D-MOVE, D-SPEED: metres for one move. Swimming is as fast as crawling. Between rows, the lower one counts. */
export function speedsOf({ actorData, derived }: PreparedActor, { grid, allFours, ignoreLoad }: Going = {}): Speeds {
  const km = total(derived.stats.km);
  const run = at(
    RUNS,
    KILOMETRES.findLastIndex((row) => row <= km),
  );
  const quick = Math.max(0, derived.pools.speed - 3) * sizeRow(derived.size).space;
  const load = ignoreLoad && derived.load !== "stuck" ? 1 : loadFactor(derived.load);
  const gait = allFours && hasFeature(actorData, "allFours") ? 1.5 : 1;
  const metres = (unloaded: number): number => (grid ? Math.floor(unloaded * load) : unloaded * load);
  const walk = run / 2 + quick;
  return {
    run: metres((run + quick) * gait),
    walk: metres(walk * gait),
    crawl: metres(run > 1 ? run / 4 : 0),
    climb: metres(walk / 4),
    fastClimb: metres(walk / 2),
  };
}

/** D-SPRINT: `turn` counts the turns of this sprint from 1. Stamina helps only from the second. */
export function sprint(
  prepared: PreparedActor,
  turn: number,
  stamina: number,
  going?: Going,
): { metres: number; changes: Change[] } {
  conform(whole(0, 0, turn > 1 ? 3 : 0), stamina, "stamina");
  const metres = Math.max(0, speedsOf(prepared, going).run + stamina - total(prepared.derived.stats.fatigue));
  return { metres, changes: shift(prepared.who.uuid, "stamina.value", -stamina) };
}

/** D-STAMINA: the point that it costs to ignore a pack or difficult ground for a round. */
export function pushOnChanges(prepared: PreparedActor): Change[] {
  const { km } = prepared.derived.stats;
  const mover = rollerOf(prepared, km, km, [], true);
  if (!mover.effort) throw new Refusal("XRPG.D4.Refusal.effort", { name: mover.name, limit: MAX_EFFORT });
  return effortCosts(mover, "actor", { actor: 1 });
}
