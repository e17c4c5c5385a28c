import { complete, formulaOf, replay, type Dice, type Throw } from "../../../rules/core/index.ts";
import { throwFrom } from "../adapter/rolls.ts";
import { rolled } from "../history/drafting.ts";
import type { CardType, Play } from "./card-type.ts";

export interface Thrown {
  throws: Throw[];
  /** The new rolls that give away no hidden number, for the message and for 3D dice. */
  rolls: Roll[];
}

export function isFair({ faces, results }: Throw): boolean {
  return results.every((face) => face <= faces);
}

/** Within a step of the history: a record of dice, with any that a rule now needs besides. `name` tells rules apart. */
export function enoughThrows(rule: (dice: Dice) => unknown, throws: Throw[], name: string): Throw[] {
  const { need } = replay(rule, throws);
  if (!need) return throws;
  const roll = async (): Promise<Throw> =>
    throwFrom(await new Roll(formulaOf(need.pool)).evaluate({ allowInteractive: false }), need);
  return enoughThrows(
    rule,
    [...throws, rolled(`${name} ${throws.length} ${need.id} ${formulaOf(need.pool)}`, roll)],
    name,
  );
}

/** The same for a card. */
export function completed({ action }: CardType, play: Play, name: string): Play {
  return { ...play, throws: enoughThrows((dice) => action.resolve(play.facts, play.choices, dice), play.throws, name) };
}

/** A die's size would give away a hidden foe's rating. */
export function isSecretThrow(type: CardType, facts: unknown, id: string): boolean {
  return type.action.participants(facts)[id.slice(0, id.indexOf("."))]?.secret ?? false;
}

/** Rolls whatever the rule still needs through Foundry, so that manual dice and its random source are honoured. */
export async function throwMissing(type: CardType, play: Play, allowInteractive: boolean): Promise<Thrown> {
  const { facts, choices } = play;
  const rolls: Roll[] = [];
  const throws = await complete(
    type.action.parts?.(facts, choices) ?? ((dice) => type.action.resolve(facts, choices, dice)),
    play.throws,
    async (need) => {
      const isSecret = isSecretThrow(type, facts, need.id);
      const roll = new Roll(formulaOf(need.pool));
      await roll.evaluate({ allowInteractive: allowInteractive && (!isSecret || game.user.isGM) });
      if (!isSecret) rolls.push(roll);
      return throwFrom(roll, need);
    },
  );
  return { throws, rolls };
}
