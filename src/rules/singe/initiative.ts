import { modified, type Dice, type Rating } from "../core/index.ts";
import { D20 } from "./d20.ts";
import { reason } from "./derived-data.ts";

/** I-INIT: each hero rolls for themselves, and the Director once for all foes. Our ruling: a hero wins a tie. */
export function initiativeOf(isHero: boolean, dice: Dice): Rating {
  return modified(dice.roll(D20, "initiative"), isHero && reason("winsTies", 0.5));
}
