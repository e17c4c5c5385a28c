import { total, type Rating } from "../../../../rules/core/index.ts";
import {
  climbSpeed,
  digSpeed,
  FOOTINGS,
  glideRange,
  GROUNDS,
  metresFromRest,
  motionOf,
  SURFACES,
  type Motion,
} from "../../../../rules/xrpg/body/motion.ts";
import { unitsOf, valueOf, type DerivedData, type Speed } from "../../../../rules/xrpg/index.ts";
import { numeral, t } from "../../../shared/adapter/text.ts";
import { figures, measure } from "../../models/measures.ts";
import { fact, measured, word, type Fact } from "./facts.ts";

const COLUMNS = ["top", "acceleration", "braking", "twoSeconds", "turn45", "turn90", "drag"];
const GLIDE_HEIGHTS = [8, 32, 128];

function keysOf<Key extends string>(table: Record<Key, number>): Key[] {
  return Object.keys(table) as Key[];
}

function rate(key: string, rating: Rating | null, top: Rating): Fact {
  if (!rating) return fact(word(key), word("atOnce"));
  const time = measure("time", valueOf(total(top) - total(rating)));
  return fact(
    word(key),
    word("rate", { value: figures(valueOf(total(rating))) }),
    rating,
    word(`${key}Time`, { time }),
  );
}

function rowOf(label: string, motion: Motion): object {
  const { top, drag, stress, blacksOut, isScoured, booms } = motion;
  const warnings = Object.entries({ blacksOut, isScoured, booms }).filter(([, holds]) => holds);
  return {
    label,
    warnings: warnings.map(([key]) => word(key, { stress: total(stress), drag: drag ? total(drag) : 0 })),
    cells: [
      measured(word("top"), "speed", top),
      { ...rate("acceleration", motion.acceleration, top), warns: blacksOut },
      rate("braking", motion.braking, top),
      fact(
        word("twoSeconds"),
        measure("distance", metresFromRest(motion, 2)),
        undefined,
        word("fromRest", { distance: measure("distance", metresFromRest(motion, 1)) }),
      ),
      measured(word("turn45"), "speed", motion.turn45),
      measured(word("turn90"), "speed", motion.turn90),
      drag && total(drag)
        ? { ...fact(word("drag"), numeral(total(drag)), drag), warns: isScoured }
        : fact(word("drag"), "–"),
    ],
  };
}

/** A runner has a row for each footing that holds them back. Digging and gliding have their own figures. */
function rowsOf({ stats }: DerivedData, speed: Speed): object[] {
  if (speed === "dig" || speed === "glide") return [];
  const usual = motionOf(stats, speed);
  const slips = (speed === "run" ? keysOf(FOOTINGS) : [])
    .map((footing) => ({ footing, motion: motionOf(stats, speed, footing) }))
    .filter(({ motion: { braking } }) => braking && usual.braking && total(braking) < total(usual.braking));
  return [
    rowOf(t(`XRPG.Stat.${speed}`), usual),
    ...slips.map(({ footing, motion }) => rowOf(word(`Footing.${footing}`), motion)),
  ];
}

export function speedTable(derived: DerivedData): object {
  return { columns: COLUMNS.map((key) => word(key)), rows: derived.speeds.flatMap((speed) => rowsOf(derived, speed)) };
}

/** X-MOVE, by section. */
export function otherWays({ stats, speeds }: DerivedData): Record<string, Fact[]> {
  const glide = (metres: number): Fact =>
    measured(
      word("fromHeight", { height: measure("distance", metres) }),
      "distance",
      glideRange(stats, unitsOf(metres)),
    );
  const ifAble = (speed: Speed, facts: Fact[]): Fact[] => (speeds.includes(speed) ? facts : []);
  return {
    climbing: ifAble(
      "run",
      keysOf(SURFACES).map((key) => measured(word(`Surface.${key}`), "speed", climbSpeed(stats, key))),
    ),
    digging: ifAble(
      "dig",
      keysOf(GROUNDS).map((key) => measured(word(`Ground.${key}`), "speed", digSpeed(stats, key))),
    ),
    gliding: ifAble("glide", GLIDE_HEIGHTS.map(glide)),
  };
}
