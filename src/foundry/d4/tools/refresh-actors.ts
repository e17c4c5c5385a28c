import { rulesetOf } from "../../shared/ruleset.ts";
import { everyActor } from "../../shared/time.ts";

/** Works every profile out again, from the tables as they now are. */
export function refreshActors(): void {
  for (const actor of everyActor().filter(({ type }) => rulesetOf(type)?.id === "d4")) {
    actor.reset();
    actor.render();
  }
}
