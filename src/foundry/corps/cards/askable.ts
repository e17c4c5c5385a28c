import { ancestorsOf } from "../../../rules/corps/builder.ts";
import { answersTo, ATTRIBUTES } from "../../../rules/corps/index.ts";
import { knownSkills } from "../builder/known-skills.ts";
import { word } from "../models.ts";
import { UNTRAINED, untrainedName } from "./untrained.ts";

export async function askableTasks(): Promise<{ ref: string; label: string }[]> {
  const skills = (await knownSkills()).filter(({ system }) => !system.averaging);
  return [
    ...ATTRIBUTES.map((ref) => ({ ref, label: word(`Stat.${ref}`) })),
    ...skills.map(({ name, system }) => ({ ref: system.key || name, label: name })),
    ...ATTRIBUTES.map((key) => ({ ref: UNTRAINED + key, label: untrainedName(key) })),
  ];
}

/** A skill, then the wider ones, then the Aptitude: a task takes the first that the actor has. */
export async function fallbacksFor(called: string): Promise<string | undefined> {
  if (ATTRIBUTES.some((key) => key === called.toLowerCase())) return undefined;
  const known = await knownSkills();
  const skill = known.find((one) => answersTo(one, called));
  if (!skill) return undefined;
  const line = [skill, ...ancestorsOf(skill.system, known)];
  return [...line.map(({ name, system }) => system.key || name), UNTRAINED + line.at(-1)?.system.attribute].join("\n");
}
