import { extractRows, mappingOf, ROWS_CONVERTER, translateRows } from "../../../../rules/core/transfer/translation.ts";
import { rulesets } from "../../rulesets/ruleset.ts";

interface Babele {
  registerConverters(converters: object): void;
  registerMapping(mappings: object): void;
}

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types declare hooks in one
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
    }
  }
}

/** The Babele module translates compendia, and would look for our texts where dnd5e keeps its own. */
export function offerToBabele(): void {
  Hooks.once("babele.init", (babele) => {
    const [Actor, Item] = (["actors", "items"] as const).map((kind) =>
      mappingOf(rulesets().flatMap((ruleset) => Object.values(ruleset[kind]).map(({ shape }) => shape))),
    );
    babele.registerConverters({ [ROWS_CONVERTER]: Object.assign(translateRows, { extract: extractRows }) });
    babele.registerMapping({ Actor, Item });
  });
}
