import { everyActor } from "../../shared/history/time.ts";
import { rulesetOf } from "../../shared/rulesets/ruleset.ts";

/** Works out every actor's numbers again, from the tables as they now are. */
export function refreshActors(): void {
  for (const actor of everyActor().filter(({ type }) => rulesetOf(type)?.id === "d4")) {
    actor.reset();
    actor.render();
  }
}
