import { conform } from "../conform.ts";
import type { PlainActor } from "../plain-document.ts";
import { Refusal } from "../refusal.ts";
import { choice, group, number, type Data, type GroupShape } from "../shape.ts";
import type { FightModel } from "./model.ts";

/** For each side. Attributes are bounded by their ruleset's shapes. */
export const LIMITS = { fighters: 500, kinds: 100 };

export const countShape = number(1, { min: 1, max: LIMITS.fighters, integer: true });

export const settingsShape = group({
  /** In metres, between the sides at the start. */
  distance: number(0, { min: 0, max: 10_000 }),
  runs: number(10_000, { min: 1, max: 1_000_000, integer: true }),
  seed: number(1, { min: 0, max: 999_999_999, integer: true }),
});
export type Settings = Data<typeof settingsShape>;

export const commonTactics = group({
  targets: choice("XRPG.Simulator.Targets", ["spread", "focus", "random"]),
  morale: choice("XRPG.Simulator.Morale", ["last", "half", "first"]),
});
export type CommonTactics = Data<typeof commonTactics>;

/** An actor, and how many of it fight. */
export interface Troop {
  actor: PlainActor;
  count: number;
}

export interface Side {
  troops: Troop[];
  tactics?: Record<string, unknown>;
}

/** Plain JSON. Whatever is left out takes its usual value. */
export interface Scenario extends Partial<Settings> {
  sides: [Side, Side];
  rules?: Record<string, unknown>;
}

export function tacticsShape(model: FightModel): GroupShape {
  return group({ ...commonTactics.fields, ...model.tactics.fields });
}

export function headcount(troops: readonly { count: number }[]): number {
  return troops.reduce((sum, { count }) => sum + count, 0);
}

/** Refuses a side that is past the limits. */
export function checkSize(troops: readonly { count: number }[]): void {
  if (troops.length > LIMITS.kinds) throw new Refusal("XRPG.Simulator.tooManyKinds", { limit: LIMITS.kinds });
  if (headcount(troops) > LIMITS.fighters) throw new Refusal("XRPG.Simulator.tooMany", { limit: LIMITS.fighters });
  for (const { count } of troops) conform(countShape, count, "count");
}
