import { pool, removeCondition, total, type Change, type Rating } from "../../core/index.ts";
import { targetKey } from "../attack.ts";
import { isBotched, throwFeat } from "../feat/roll.ts";
import type { Track } from "../stats.ts";
import { steppedEffect } from "../luck-steps.ts";
import { difficultyOf } from "./difficulty.ts";
import { line, resultFor, type Result, type Test, type UseContext } from "./use-facts.ts";

/** Several targets share the user's dice, so each rating is rolled once. */
function rollOnce(context: UseContext, part: "skill" | "power"): (difficulty: number | null) => Test {
  const rating: Rating = context[part];
  const { style } = context.facts.actor;
  let rolled: ReturnType<typeof throwFeat> | undefined;
  return (difficulty) => {
    rolled ??= throwFeat(total(rating), context.dice, `actor.${part}`, style);
    const margin = rolled.roll - (difficulty ?? 0);
    const isLost = isBotched(rolled.roll, total(rating), style);
    const effect = steppedEffect(isLost ? Math.min(-1, margin) : margin, context.choices.shifts.actor);
    const success = effect >= 0;
    return { label: context.facts.labels[part], rating, ...rolled, difficulty, effect, success };
  };
}

/** The row of Heal's table for one whom wounds have struck unconscious. */
const OUT_COLD = 4;

export function healing(target: string, track: Track, amount: number): Change[] {
  return amount > 0 ? [{ target, path: `health.${track}.value`, delta: amount }] : [];
}

/** X-DETECT, X-MAGIC: a feat whose effect is read off a table, or whose failure may backfire. */
export function readFeat(context: UseContext): Result[] {
  const { readings, mishaps } = context.facts.use;
  const test = rollOnce(context, "skill")(difficultyOf(context.choices, context.facts.difficulties));
  const learned = readings.filter(({ value }) => test.success && test.effect >= value);
  const lines = learned.map(({ name }) => line("reading", { name }));
  if (!test.success && mishaps.length > 0) {
    const roll = context.dice.roll(pool(1, 100, -1), "actor.backlash");
    const mishap = mishaps.toSorted((a, b) => a.value - b.value).find(({ value }) => roll <= value);
    lines.push(mishap ? line("backlash", { roll, name: mishap.name }) : line("noBacklash", { roll }));
  }
  return [resultFor("actor", { tests: [test], lines, amount: test.roll })];
}

/** X-MAGIC: skill against the wound's severity, then power against its size. Our ruling: row n is penalty n. */
export function heal(context: UseContext): Result[] {
  const { actor, use, difficulties, targets } = context.facts;
  const [diagnose, mend] = [rollOnce(context, "skill"), rollOnce(context, "power")];
  return targets.map(({ uuid, tracks, down }, index) => {
    const who = targetKey(index);
    const { value, max, penalty } = tracks[use.track];
    if (value >= max) return resultFor(who, { lines: [line("unhurt")] });
    const row = down && value <= 0 ? Math.max(OUT_COLD, penalty) : penalty;
    const severity = (difficulties[row] ?? difficulties.at(-1))?.value ?? 0;
    const first = diagnose(severity);
    const second = first.success ? mend(max - value) : null;
    const amount = Math.max(0, Math.min(max - value, second?.effect ?? 0));
    return resultFor(who, {
      tests: second ? [first, second] : [first],
      lines: [line("healed", { amount })],
      amount,
      changes: healing(uuid, use.track, amount),
      harms: use.transference ? [{ target: actor.uuid, track: use.track, damage: amount }] : [],
    });
  });
}

/** X-MAGIC: the effect heals the dead, to 0 health at most. */
export function revive(context: UseContext): Result[] {
  const { use, difficulties, targets } = context.facts;
  const test = rollOnce(context, "skill")(difficultyOf(context.choices, difficulties) ?? difficulties[0]?.value ?? 0);
  return targets.map(({ uuid, tracks, deaths }, index) => {
    const { value, max } = tracks[use.track];
    const amount = Math.max(0, Math.min(-value, test.effect));
    const deadElsewhere = Object.entries(tracks).some(([track, { state }]) => track !== use.track && state === "dead");
    const lives = test.success && value + amount > -max && !deadElsewhere;
    return resultFor(targetKey(index), {
      tests: [test],
      lines: [line(lives ? "revived" : "stillDead", { amount })],
      amount,
      changes: [...healing(uuid, use.track, amount), ...(lives ? deaths.map((key) => removeCondition(uuid, key)) : [])],
    });
  });
}

/** Our ruling: the feat is against the attack's strength, and gives that much back, up to the track's size. */
export function absorb(context: UseContext): Result[] {
  const { actor, use, wound } = context.facts;
  const attack = wound ?? context.choices.amount;
  if (use.upToPower && attack > total(context.power)) return [resultFor("actor", { lines: [line("tooStrong")] })];
  const test = rollOnce(context, "skill")(attack);
  const amount = test.success ? Math.min(attack, actor.tracks[use.track].max) : 0;
  const changes = healing(actor.uuid, use.track, amount);
  return [resultFor("actor", { tests: [test], lines: [line("absorbed", { amount })], amount, changes })];
}
