import { group, switchFields, type Action, type Switches } from "../../../rules/core/index.ts";
import type { CardType } from "./card-type.ts";

type Diceless<Facts> = CardType<Facts, Switches, number>;

interface Parts<Facts> extends Omit<Diceless<Facts>, "action" | "begin" | "heading" | "controls" | "edits"> {
  participants: Action<Facts, Switches, number>["participants"];
  /** The total that its message carries; 0 by default. */
  total?: (facts: Facts) => number;
}

/** A card for something done without dice, so that it can be seen and undone. Post it with `of(facts, {}).post()`. */
export function dicelessCard<Facts extends { title: string; img: string }>({
  participants,
  total = (): number => 0,
  ...parts
}: Parts<Facts>): Diceless<Facts> {
  return {
    ...parts,
    action: { choices: group(switchFields), participants, ratings: () => [], resolve: total, headline: (sum) => sum },
    heading: ({ title, img }) => ({ title, img }),
    controls: () => [],
    edits: { amend: { shape: group({}), allowed: () => false, perform: (play) => play } },
  };
}
