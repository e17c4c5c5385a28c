import type { Feature } from "../../../shared/rulesets/ruleset.ts";
import { XrpgAttackRoll } from "./card.ts";
import { XrpgReloadRoll } from "./reload.ts";

export const attacks: Feature = { rolls: [XrpgAttackRoll, XrpgReloadRoll] };
