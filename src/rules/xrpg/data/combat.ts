import { choice, each, group, number } from "../../core/index.ts";

export const DEFENCES = ["dodge", "parry", "block", "counter", "none"] as const;
export type Defence = (typeof DEFENCES)[number];

export const LIMBS = ["mainArm", "offArm", "leftLeg", "rightLeg"] as const;
export type Limb = (typeof LIMBS)[number];

/** What an actor stores about how it fights. */
export const combatFields = {
  /** X-DEFEND: the standing choice. `best` parries if that helps, and else dodges. */
  defence: choice("XRPG.Combat.Defence", ["best", "ask", ...DEFENCES]),
  /** X-PLANE: the class that stands in for the physical one in its attacks. */
  plane: choice("XRPG.Class", ["physical", "mental", "spiritual"]),
  /** X-LIMB: the damage that each has taken. */
  limbs: group(each(LIMBS, () => number(0, { min: 0, max: 1e6 }))),
};
