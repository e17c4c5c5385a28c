import { valueAt } from "../../../rules/core/index.ts";

/** Foundry tells of a change to one unlinked token's actor, but not of a batch that is written to the tokens. */
export function onTokenActorChange(listener: (actor: Actor.Implementation, userId: string) => void): void {
  Hooks.on("updateToken", ({ actor }, changed, _, userId) => {
    if (actor && valueAt(changed, "delta")) listener(actor, userId);
  });
}

export function onActorChange(listener: (actor: Actor.Implementation) => void): void {
  Hooks.on("updateActor", listener);
  onTokenActorChange(listener);
}
