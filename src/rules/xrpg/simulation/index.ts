import { fightModel } from "../../core/simulation/index.ts";
import { ACTOR_SHAPES, ITEM_SHAPES, type ActorData } from "../data/index.ts";
import { canHarm } from "./decisions.ts";
import { fight } from "./fight.ts";
import { fighterMaker } from "./fighter.ts";
import { rulesShape, tacticsShape } from "./options.ts";
import { unmodelled } from "./unmodelled.ts";

export const xrpgFights = fightModel({
  actors: ACTOR_SHAPES,
  items: ITEM_SHAPES,
  tactics: tacticsShape,
  rules: rulesShape,
  unit: "seconds",
  muster: (actor, tactics, rules) => fighterMaker(actor as ActorData, tactics, rules),
  canHarm,
  fight,
  unmodelled: (actor) => unmodelled(actor as ActorData),
});
