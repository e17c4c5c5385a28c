import { Refusal } from "../../../rules/core/index.ts";

type Token = TokenDocument.Implementation;

/** Those of the tokens that may be meant: the selected, or else the one whose turn it is, or else those in a fight. */
function likeliest(isOwn: (token: Token) => boolean): { tokens: Token[]; isFighting: boolean } {
  const own = (tokens: (Token | null | undefined)[]): Token[] => [
    ...new Set(tokens.filter((token): token is Token => Boolean(token && isOwn(token)))),
  ];
  const fights = game.combats.filter(({ started }) => started);
  const fighting = own(fights.flatMap(({ turns }) => turns.map(({ token }) => token)));
  const inView = own(game.scenes.viewed?.tokens.contents ?? []);
  const isNear = (token: Token): boolean => !inView.length || inView.includes(token);
  const choices = [
    own((canvas?.tokens?.controlled ?? []).map(({ document }) => document)),
    own(fights.map(({ turns, turn }) => turns[turn ?? -1]?.token)).filter(isNear),
    fighting.filter(isNear),
    inView,
  ];
  const tokens = choices.find(({ length }) => length) ?? [];
  return { tokens, isFighting: tokens.some((token) => fighting.includes(token)) };
}

/** The token that stands for this very actor. */
export function actingToken(actor: Actor.Implementation): Token | undefined {
  return actor.token ?? likeliest(({ actorId, actorLink }) => actorLink && actorId === actor.id).tokens[0];
}

/** Who acts when a sheet or a macro names this actor: for one in the sidebar, its unlinked token if one is meant. */
export function actingActor(actor: Actor.Implementation): Actor.Implementation {
  if (actor.isToken || actor.pack) return actor;
  const { tokens, isFighting } = likeliest(({ actorId }) => actorId === actor.id);
  if (tokens.some(({ actorLink }) => actorLink)) return actor;
  if (tokens.length > 1 && isFighting) throw new Refusal("XRPG.Roll.whichToken", { name: actor.name });
  return (tokens.length === 1 && tokens[0]?.actor) || actor;
}
