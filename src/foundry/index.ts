import { advanced } from "./advanced/index.ts";
import { corps } from "./corps/index.ts";
import { d4 } from "./d4/index.ts";
import { ite } from "./ite/index.ts";
import { install } from "./shared/rulesets/ruleset.ts";
import { SHARED_FEATURES } from "./shared/setup/features.ts";
import { init, ready } from "./shared/setup/register.ts";
import { singe } from "./singe/index.ts";
import { xrpg } from "./xrpg/index.ts";

install([xrpg, corps, d4, singe, advanced], [...SHARED_FEATURES, ite]);

Hooks.once("init", init);
Hooks.once("ready", ready);
// Listeners run in the order in which they came, and a module may add its own as soon as its script loads.
Hooks.on("renderChatMessageHTML", (message, element) => message.placeCard(element));
