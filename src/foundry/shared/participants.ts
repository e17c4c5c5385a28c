import { Refusal, type Participant } from "../../rules/core/index.ts";
import { ActorModel } from "./models/actor-model.ts";
import { hideFoes } from "./settings.ts";
import { icon } from "./system.ts";
import { t } from "./text.ts";

/** A document of this world. Those in a compendium take no part in play. */
export function worldDocument(uuid: string | undefined): unknown {
  return !uuid || uuid.startsWith("Compendium.") ? null : fromUuidSync(uuid);
}

export function actorAt(uuid: string): Actor.Implementation | undefined {
  const found = worldDocument(uuid);
  return found instanceof Actor.implementation ? found : undefined;
}

export function tokenAt(uuid: string | undefined): TokenDocument.Implementation | undefined {
  const found = worldDocument(uuid);
  return found instanceof TokenDocument ? found : undefined;
}

/** Whether the players at large do not know this actor's numbers. */
export function isSecret(actor: Actor.Implementation): boolean {
  return hideFoes.get() && !actor.hasPlayerOwner && !(actor.system instanceof ActorModel && actor.system.revealed);
}

export function participantOf(actor: Actor.Implementation, chosen?: TokenDocument.Implementation): Participant {
  const token = chosen ?? actor.token ?? actor.getActiveTokens(true, true)[0];
  return {
    uuid: actor.uuid,
    name: token?.name ?? actor.name,
    img: token?.texture.src ?? actor.img ?? "",
    token: token?.uuid,
    secret: isSecret(actor),
  };
}

export interface Target {
  actor: Actor.Implementation;
  token: TokenDocument.Implementation;
}

let aim: TokenDocument.Implementation[] | undefined;

/** Takes a snapshot as if these were the user's targets. Foundry's own can only be on the scene in view. */
export function aimingAt<Result>(tokens: TokenDocument.Implementation[], snapshot: () => Result): Result {
  aim = tokens;
  try {
    return snapshot();
  } finally {
    aim = undefined;
  }
}

/** What this user has targeted, each actor once. */
export function currentTargets(): Target[] {
  const targets = new Map<string, Target>();
  for (const token of aim ?? [...game.user.targets].map(({ document }) => document)) {
    if (!token.actor) throw new Refusal("XRPG.Attack.targetHasNoActor");
    targets.set(token.actor.uuid, { actor: token.actor, token });
  }
  return [...targets.values()];
}

/** Whether a user may see a participant's numbers. */
export function knows({ uuid, secret }: Participant, user: User.Implementation = game.user): boolean {
  if (user.isGM) return true;
  const actor = actorAt(uuid);
  return actor ? !isSecret(actor) || actor.testUserPermission(user, "OBSERVER") : !secret;
}

export function owns({ uuid }: Participant, user: User.Implementation = game.user): boolean {
  return user.isGM || (actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false);
}

/** The name that this user may see: a foe's only if its token shows it to everyone. */
export function shownName(participant: Participant): string {
  if (knows(participant)) return participant.name;
  const token = tokenAt(participant.token);
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const isNamed = token && !token.hidden && (token.displayName === HOVER || token.displayName === ALWAYS);
  return isNamed ? token.name : t("XRPG.Card.unknown");
}

/** A participant as this user may see them. */
export interface Seen {
  name: string;
  img: string;
  known: boolean;
}

export function seen(participant: Participant): Seen {
  const known = knows(participant);
  const isInSight = known || tokenAt(participant.token)?.hidden === false;
  return { name: shownName(participant), img: isInSight ? participant.img : icon("hood"), known };
}
