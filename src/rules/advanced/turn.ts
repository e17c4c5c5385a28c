import type { Change, PlainDocument } from "../core/index.ts";
import { refuse, type Weapon } from "./data.ts";
import { actionsLeft, type PreparedActor } from "./derived-data.ts";

/** Empties a part of the tally. */
export function clearing({ fight }: PreparedActor, field: "readying" | "spent"): Change[] {
  if (!fight) return [];
  return Object.keys(fight[field]).map((key) => ({ target: fight.uuid, path: `advanced.${field}.${key}`, remove: {} }));
}

/** The cost of one action; `nth` tells apart several with one cause. */
export function actionChanges(prepared: PreparedActor, nth = 0): Change[] {
  const { who, fight } = prepared;
  if (!actionsLeft(prepared)) refuse(prepared.derived.health.value ? "noAction" : "down", { name: who.name });
  return fight ? [{ target: fight.uuid, path: `advanced.spent.${fight.cause}${nth}`, add: { turn: fight.turn } }] : [];
}

/** A-SLOW: the actions put into a weapon so far. They carry over to later turns. */
export function readiness({ fight }: PreparedActor, { id }: PlainDocument<Weapon>): number {
  return Object.values(fight?.readying ?? {}).filter(({ weapon }) => weapon === id).length;
}

/** A-SLOW: declares a slow weapon, or puts another action into it. Work on any other weapon is lost. */
export function readyChanges(prepared: PreparedActor, weapon: PlainDocument<Weapon>): Change[] {
  const { fight } = prepared;
  const done = readiness(prepared, weapon);
  if (!fight || done + 1 >= weapon.system.actions) refuse("ready", { weapon: weapon.name });
  return [
    ...actionChanges(prepared),
    ...(done ? [] : clearing(prepared, "readying")),
    { target: fight.uuid, path: `advanced.readying.${fight.cause}`, add: { weapon: weapon.id } },
  ];
}

/** A-SLOW: the cost of a weapon's last action, on which it strikes. */
export function firingChanges(prepared: PreparedActor, weapon: PlainDocument<Weapon>): Change[] {
  const left = weapon.system.actions - 1 - readiness(prepared, weapon);
  if (prepared.fight && left > 0) refuse("notReady", { weapon: weapon.name, left });
  return [...actionChanges(prepared), ...clearing(prepared, "readying")];
}
