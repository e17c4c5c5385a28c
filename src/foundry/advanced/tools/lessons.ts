import { METHODS, percentOf, purchaseCost, READING_HOURS, study } from "../../../rules/advanced/downtime.ts";
import { refuse, upTo, type Skill } from "../../../rules/advanced/index.ts";
import { choice, group, number, Refusal, type Data, type PlainDocument } from "../../../rules/core/index.ts";
import { say } from "../models.ts";
import { settings } from "../settings.ts";

export const lessonShape = group({
  method: choice("XRPG.Advanced.Method", [...METHODS, "points"]),
  days: upTo(1e6, 7, 1),
  hours: number(READING_HOURS, { min: 0, max: 24 }),
  gain: upTo(1000, 1, 1),
});
export type LessonChoices = Data<typeof lessonShape>;

interface Lesson {
  percent: number;
  cost: number;
  text: string;
  /** The skill after each day. */
  days: number[];
}

/** What study or points would make of a skill. */
export function lessonFor(
  { name, system }: PlainDocument<Skill>,
  { method, days, hours, gain }: LessonChoices,
  skillPoints: number,
): Lesson {
  const from = percentOf(system);
  if (method === "points") {
    const [percent, limit] = [(from ?? 0) + gain, settings().skillCap];
    if (percent > limit) throw new Refusal("XRPG.Advanced.Problem.cap", { name, limit });
    const cost = purchaseCost(from, percent, skillPoints, settings());
    return { percent, cost, days: [], text: say("Downtime.bought", { name, percent, cost }) };
  }
  const progress = study({ byTrial: system.byTrial, percent: from }, { method, days, hours }, settings());
  const percent = progress.at(-1) ?? refuse("learnedAll", { name });
  const wording = { name, percent, days: progress.length, method: say(`Method.${method}`) };
  return { percent, cost: 0, days: progress, text: say("Downtime.studied", wording) };
}
