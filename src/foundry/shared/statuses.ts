import { ActorModel } from "./models/actor-model.ts";
import { serial } from "./serial.ts";
import { rulesetOf, type Ruleset, type Status } from "./ruleset.ts";

const KEPT_FROM_CORE = ["blind", "invisible"];

/** Statuses from each one's id and icon. Their names are `<names>.<id>`. */
export function statusesFor(names: string, icons: Record<string, string>): Status[] {
  return Object.entries(icons).map(([id, img]) => ({ id, img, name: `${names}.${id}` }));
}

/** Core's vision code looks for the two statuses that we keep. */
export function registerStatuses({ statuses }: Ruleset): void {
  const ours = new Set(statuses.map(({ id }) => id));
  const kept = CONFIG.statusEffects.filter(({ id }) => KEPT_FROM_CORE.includes(id) && !ours.has(id));
  CONFIG.statusEffects = [...statuses, ...kept];
}

export function isOurStatus(actor: Actor.Implementation, id: string): boolean {
  return rulesetOf(actor.type)?.statuses.some((status) => status.id === id) ?? false;
}

const inTurn = serial();

/** Statuses live in system data, where undo can reach them. Effects only put their icons on the token. */
export function showStatuses(
  actor: Actor.Implementation,
  mark: (id: string, active: boolean) => Promise<unknown>,
): Promise<void> {
  return inTurn(async () => {
    const model = actor.system;
    if (!(model instanceof ActorModel)) return;
    for (const { id } of CONFIG.statusEffects.filter(({ id }) => isOurStatus(actor, id))) {
      const wanted = model.statuses.has(id);
      const shown = actor.effects.some(({ statuses }) => statuses.size === 1 && statuses.has(id));
      if (wanted !== shown) await mark(id, wanted);
    }
  });
}
