import { luckDraws, type PreparedActor, type LuckDraw } from "../../../../rules/xrpg/index.ts";
import { LivingModel } from "../../models/actors.ts";

export function drawsOf(
  { uuid, name, system }: { uuid: string; name: string; system: unknown },
  source: "luck" | "fortune",
  at = Date.now(),
): LuckDraw[] {
  if (!(system instanceof LivingModel)) return [];
  const prepared: PreparedActor = {
    who: { uuid, name, img: "" },
    actorData: system.actorData,
    derived: system.derived,
  };
  return luckDraws(prepared, source, at);
}

/** X-LUCK: the luck, good and bad, that can touch this actor now. Our ruling: players' actors are each other's friends. */
export function luckAround(actor: Actor.Implementation): LuckDraw[] {
  const others = actor.hasPlayerOwner ? game.actors.contents.filter(({ id }) => id !== actor.id) : [];
  const fortunes = others.flatMap((friend) => {
    const draws = drawsOf(friend, "fortune");
    return draws.length && friend.hasPlayerOwner ? draws : [];
  });
  return [...drawsOf(actor, "luck"), ...fortunes];
}
